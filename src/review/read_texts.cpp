#include "review/read_texts.hpp"

#include <algorithm>

namespace cantrip {

std::vector<JsonNode> one_or_more(const JsonNode& node) {
  if (!node.is_array()) {
    return node ? std::vector{node} : std::vector<JsonNode>();
  }
  std::vector<JsonNode> items = node.items();
  if (items.empty()) {
    node.error("json.empty", "the list is empty", "give it one item or more");
  }
  return items;
}

std::string read_words(const JsonNode& node) {
  const std::optional<std::string> text = node.string();
  if (text && text->find_first_not_of(" \t\r\n") == std::string::npos) {
    node.error("json.empty", "the text is blank", "fill it in");
  }
  return text.value_or("");
}

std::string read_path_text(const JsonNode& node) {
  std::string text = read_words(node);
  std::ranges::replace(text, '\\', '/');
  return Path(text).lexically_normal().generic_string();
}

bool fits_pattern(std::string_view path, std::string_view pattern) {
  const std::size_t first_star = pattern.find('*');
  if (first_star == std::string_view::npos) {
    return path == pattern;
  }
  if (!path.starts_with(pattern.substr(0, first_star))) {
    return false;
  }
  path.remove_prefix(first_star);
  pattern.remove_prefix(first_star + 1);

  // Between two stars, the earliest fit leaves the most room for the rest.
  for (std::size_t star = pattern.find('*'); star != std::string_view::npos;
       star = pattern.find('*')) {
    const std::size_t found = path.find(pattern.substr(0, star));
    if (found == std::string_view::npos) {
      return false;
    }
    path.remove_prefix(found + star);
    pattern.remove_prefix(star + 1);
  }
  return path.ends_with(pattern);
}

}  // namespace cantrip
