// What the readers of briefs and of rights share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "schema/json.hpp"

namespace cantrip {

/// The items of a list that may not be empty, or a lone value in its place.
std::vector<JsonNode> one_or_more(const JsonNode& node);

/// A text that may not be blank.
std::string read_words(const JsonNode& node);

/// A path or a pattern, with slashes and with no "./".
std::string read_path_text(const JsonNode& node);

/// A `*` stands for any letters, slashes too. Every other letter stands for itself.
bool fits_pattern(std::string_view path, std::string_view pattern);

}  // namespace cantrip
