#pragma once

#include <span>
#include <string_view>

namespace cantrip {

/// A file that the build linked into the program (cmake/embed.cmake).
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace cantrip
