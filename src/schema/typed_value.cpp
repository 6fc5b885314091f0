// Turns what is typed on a command line into JSON, so that one reader serves both.
#include <charconv>

#include "core/text.hpp"
#include "schema/value_json.hpp"

namespace cantrip {
namespace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

/// Splits at the commas that are outside all brackets.
std::vector<std::string_view> split_items(std::string_view text) {
  std::vector<std::string_view> items;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += text[at] == '(' || text[at] == '[' || text[at] == '{' ? 1 : 0;
    depth -= text[at] == ')' || text[at] == ']' || text[at] == '}' ? 1 : 0;
    if (text[at] == ',' && depth == 0) {
      items.push_back(text.substr(start, at - start));
      start = at + 1;
    }
  }
  items.push_back(text.substr(start));
  return items;
}

std::optional<bool> typed_flag(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "true" || word == "on" || word == "yes" || word == "1") {
    return true;
  }
  if (word == "false" || word == "off" || word == "no" || word == "0") {
    return false;
  }
  return std::nullopt;
}

std::optional<double> typed_number(std::string_view text) {
  text.remove_prefix(text.starts_with('+') ? 1 : 0);
  double number = 0.0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool whole_text = error == std::errc() && end == text.data() + text.size();
  return whole_text && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// A shell strips quotes, so the items of a list need none, down to a colour in a placed stop.
void write_typed(JsonWriter& out, std::string_view text, int lists_left) {
  text = trimmed(text);
  if (lists_left > 0 && text.starts_with('[') && text.ends_with(']')) {
    out.begin_array();
    for (const std::string_view item : split_items(text.substr(1, text.size() - 2))) {
      write_typed(out, item, lists_left - 1);
    }
    out.end_array();
  } else if (text.starts_with('[') || text.starts_with('{') || text.starts_with('"')) {
    out.raw(text);
  } else if (const std::optional<double> number = typed_number(text)) {
    out.value(*number);
  } else {
    out.value(text);
  }
}

}  // namespace

std::string json_from_typed(std::string_view text, const Field& field) {
  constexpr int deepest_list = 3;
  JsonWriter out;
  const std::optional<bool> flag = typed_flag(trimmed(text));
  if (field.type == FieldType::text) {
    out.value(text);
  } else if (field.type == FieldType::boolean && flag) {
    out.value(*flag);
  } else if (split_items(text).size() > 1) {
    write_typed(out, "[" + std::string(text) + "]", deepest_list);
  } else {
    write_typed(out, text, deepest_list);
  }
  return out.text();
}

}  // namespace cantrip
