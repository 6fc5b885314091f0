#include "author/formula_edits.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <optional>

#include <fmt/core.h>

#include "core/time.hpp"

namespace cantrip {
namespace {

/// Keys that are nearer than this, in seconds, are at one time: half a frame.
constexpr double same_key_seconds = 0.5 / 60.0;

/// Whether an expression has any of these operators outside all brackets.
bool has_outer_operator(std::string_view expression, std::string_view operators) {
  int depth = 0;
  return std::ranges::any_of(expression, [&](char letter) {
    depth += letter == '(' ? 1 : 0;
    depth -= letter == ')' ? 1 : 0;
    return depth == 0 && operators.find(letter) != std::string_view::npos;
  });
}

std::string bracketed_if(std::string_view expression, std::string_view looser_operators) {
  return has_outer_operator(expression, looser_operators) ? fmt::format("({})", expression)
                                                          : std::string(expression);
}

/// Takes an operator and a plain number off the end of an expression, if it ends so.
std::optional<double> take_last_number(std::string& expression, char operation) {
  const std::size_t at = expression.rfind(fmt::format(" {} ", operation));
  if (at == std::string::npos) {
    return std::nullopt;
  }
  const std::size_t before = expression.find_last_not_of(' ', at);
  const bool is_binary = before != std::string::npos &&
                         std::string_view("+-*/%!(").find(expression[before]) == std::string::npos;
  double number = 0.0;
  const char* end = expression.data() + expression.size();
  const auto [last, fault] = std::from_chars(expression.data() + at + 3, end, number);
  if (!is_binary || fault != std::errc() || last != end || !std::isfinite(number)) {
    return std::nullopt;
  }
  expression.resize(at);
  return number;
}

template <typename Change>
JsonValue with_each_key(JsonValue keyed, Change change) {
  for (JsonValue& key : keyed.find("keys")->children) {
    key.children[1] = change(key.children[1]);
  }
  return keyed;
}

bool is_in_name(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return byte > 0x7F || std::isalnum(byte) != 0 || letter == '_' || letter == '.';
}

}  // namespace

JsonValue short_number(double number) {
  constexpr double steps = 1e4;
  return JsonValue::of_number(std::round(number * steps) / steps + 0.0);
}

JsonValue shifted(const JsonValue& number, double amount) {
  if (number.is_object()) {
    return with_each_key(number, [&](const JsonValue& value) { return shifted(value, amount); });
  }
  if (number.is_number()) {
    return short_number(number.number + amount);
  }
  std::string rest = bracketed_if(number.text, "?<>=&|");
  if (const std::optional<double> added = take_last_number(rest, '+')) {
    amount += *added;
  } else {
    amount -= take_last_number(rest, '-').value_or(0.0);
  }
  amount = short_number(amount).number;
  const char sign = amount < 0.0 ? '-' : '+';
  return JsonValue::of_text(amount == 0.0 ? rest
                                          : fmt::format("{} {} {}", rest, sign, std::abs(amount)));
}

JsonValue shifted_part(JsonValue vector, std::size_t part, double amount) {
  if (vector.is_object()) {
    return with_each_key(vector,
                         [&](const JsonValue& value) { return shifted_part(value, part, amount); });
  }
  vector.children.at(part) = shifted(vector.children.at(part), amount);
  return vector;
}

JsonValue multiplied(const JsonValue& number, double factor) {
  if (number.is_object()) {
    return with_each_key(number, [&](const JsonValue& value) { return multiplied(value, factor); });
  }
  if (number.is_number()) {
    return short_number(number.number * factor);
  }
  std::string rest = bracketed_if(number.text, "?<>=&|+-");
  factor = short_number(factor * take_last_number(rest, '*').value_or(1.0)).number;
  return JsonValue::of_text(factor == 1.0 ? rest : fmt::format("{} * {}", rest, factor));
}

std::string with_names_replaced(std::string_view expression,
                                const std::function<std::string(std::string_view)>& replace) {
  std::string result;
  while (!expression.empty()) {
    const std::size_t length =
        std::ranges::find_if_not(expression, is_in_name) - expression.begin();
    const std::string_view word = expression.substr(0, std::max<std::size_t>(length, 1));
    expression.remove_prefix(word.size());
    const std::size_t next = expression.find_first_not_of(' ');
    const bool is_function = next != std::string_view::npos && expression[next] == '(';
    result += length > 0 && !is_function ? replace(word) : std::string(word);
  }
  return result;
}

std::string formula_as_typed(const JsonValue& value) {
  if (!value.is_array()) {
    return value.is_string() ? value.text : value.dump();
  }
  std::string list;
  for (const JsonValue& item : value.children) {
    const std::string typed = formula_as_typed(item);
    list += list.empty() ? "" : ", ";
    list += item.is_array() && item.children.size() > 1 ? "[" + typed + "]" : typed;
  }
  return value.children.size() > 1 ? list : "[" + list + "]";
}

JsonValue keys_holding(const JsonValue& value, double span) {
  const bool has_end = span > same_key_seconds && span < max_seconds / 2.0;
  const JsonValue last = has_end ? JsonValue::of_text("span") : JsonValue::of_number(1.0);
  JsonValue keyed = JsonValue::object();
  keyed.set("keys", JsonValue::array({JsonValue::array({JsonValue::of_number(0.0), value}),
                                      JsonValue::array({last, value})}));
  keyed.set("ease", JsonValue::of_text("smooth"));
  return keyed;
}

std::size_t put_key(JsonValue& keyed, std::span<const double> ages, double age, JsonValue value) {
  std::vector<JsonValue>& keys = keyed.find("keys")->children;
  const auto next =
      std::ranges::find_if(ages, [&](double key_age) { return key_age > age - same_key_seconds; });
  const auto place = keys.begin() + (next - ages.begin());
  if (next != ages.end() && *next < age + same_key_seconds) {
    place->children[1] = std::move(value);
  } else {
    keys.insert(place, JsonValue::array({short_number(age), std::move(value)}));
  }
  return next - ages.begin();
}

void move_key(JsonValue& keyed, std::span<const double> ages, std::size_t key, double age) {
  age = std::max(age, key > 0 ? ages[key - 1] : 0.0);
  age = key + 1 < ages.size() ? std::min(age, ages[key + 1]) : age;
  JsonValue& time = keyed.find("keys")->children.at(key).children[0];
  time = shifted(time, age - ages[key]);
}

void remove_key(JsonValue& keyed, std::size_t key) {
  std::vector<JsonValue>& keys = keyed.find("keys")->children;
  if (keys.size() == 1) {
    keyed = JsonValue(keys.front().children[1]);
  } else {
    keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(key));
  }
}

}  // namespace cantrip
