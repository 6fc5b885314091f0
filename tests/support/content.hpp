#pragma once

#include <cstdlib>

#include "core/files.hpp"

namespace cantrip::test {

/// While it lives, that folder is the content on disk.
class OwnContent {
 public:
  explicit OwnContent(const Path& folder) { setenv("CANTRIP_CONTENT", folder.c_str(), 1); }
  ~OwnContent() { unsetenv("CANTRIP_CONTENT"); }
  OwnContent(const OwnContent&) = delete;
  OwnContent& operator=(const OwnContent&) = delete;
};

}  // namespace cantrip::test
