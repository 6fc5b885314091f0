#pragma once

#include <span>
#include <string>
#include <string_view>

namespace cantrip {

/// Changes ASCII letters only, so UTF-8 passes through.
std::string lower_case(std::string_view text);

bool equal_ignoring_case(std::string_view left, std::string_view right);

/// "zoneRadius" as "Zone radius".
std::string title_from_name(std::string_view name);

/// The known name with the fewest edits from `name`. Empty if `known` is.
std::string nearest_name(std::string_view name, std::span<const std::string> known);

/// The remedy for an unknown name: the nearest known one if it is close, or else a list.
std::string suggest_name(std::string_view name, std::span<const std::string> known);

}  // namespace cantrip
