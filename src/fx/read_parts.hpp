// What the readers of effects and of actions share.
#pragma once

#include "schema/json.hpp"

namespace cantrip {

/// An id is part of parameter paths and of `--cast ID@T`, so it has none of their punctuation.
std::string read_id(const JsonNode& node);

/// Reports it if so. `what` is in the plural.
bool is_over_limit(const JsonNode& node, std::size_t count, std::size_t limit,
                   std::string_view what);

}  // namespace cantrip
