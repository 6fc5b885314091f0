#pragma once

#include <string>

#include "core/files.hpp"

namespace cantrip {

/// A path as one word of a POSIX shell's command, which is never taken for an option.
std::string shell_word(const Path& path);

}  // namespace cantrip
