#include "fx/read_parts.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "fx/file_limits.hpp"

namespace cantrip {

std::string read_id(const JsonNode& node) {
  const auto is_allowed = [](unsigned char letter) {
    return letter > 0x7F || std::isalnum(letter) != 0 || letter == '_' || letter == '-';
  };
  const std::optional<std::string> id = node.string();
  if (id && (id->empty() || id->size() > longest_id || !std::ranges::all_of(*id, is_allowed))) {
    node.error("effect.id", node.describe() + " cannot be an id",
               fmt::format("use from 1 to {} letters, digits, \"_\" and \"-\"", longest_id));
  }
  return id.value_or("");
}

bool is_over_limit(const JsonNode& node, std::size_t count, std::size_t limit,
                   std::string_view what) {
  if (count > limit) {
    node.error("effect.too-many", fmt::format("there are {} {}", count, what),
               fmt::format("the limit is {}", limit));
  }
  return count > limit;
}

}  // namespace cantrip
