#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cantrip {

/// The KIND argument of a command, in lower case. Throws bad input unless it is one of `kinds`.
std::string parse_file_kind(std::string_view text, const std::vector<std::string>& kinds);

}  // namespace cantrip
