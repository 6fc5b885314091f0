#pragma once

#include <algorithm>

#include "core/embedded.hpp"

namespace cantrip {

std::span<const EmbeddedFile> embedded_evidence_files();

/// One of those that this folder's CMakeLists.txt lists.
inline const EmbeddedFile& evidence_file(std::string_view name) {
  return *std::ranges::find(embedded_evidence_files(), name, &EmbeddedFile::name);
}

}  // namespace cantrip
