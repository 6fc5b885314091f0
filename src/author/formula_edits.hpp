// Changes to a field's value that keep its formulas: a number stays a number, an expression gains
// a term, and keys keep their times.
#pragma once

#include <functional>
#include <span>

#include "schema/json_value.hpp"

namespace cantrip {

/// To four decimals, so that a dragged number is short enough to read.
JsonValue short_number(double number);

/// A number that is larger by `amount`: "impact + 0.1" becomes "impact + 0.3".
JsonValue shifted(const JsonValue& number, double amount);

/// The same for one part of a vector.
JsonValue shifted_part(JsonValue vector, std::size_t part, double amount);

/// A number that is `factor` times as large: "size * 2" becomes "size * 3".
JsonValue multiplied(const JsonValue& number, double factor);

/// Puts `replace(name)` for each name in an expression, such as `radius` or `tint.r`.
std::string with_names_replaced(std::string_view expression,
                                const std::function<std::string(std::string_view)>& replace);

/// A value as it would be typed: a list without its outer brackets, and expressions without quotes.
std::string formula_as_typed(const JsonValue& value);

/// Whether a formula's JSON is `{"keys": ...}` as a whole.
inline bool is_keyed(std::string_view formula) {
  return formula.starts_with('{');
}

// `ages` are the times of the keys, as they come out in one cast.

/// Two keys that hold a value from the start of a layer to the end of its `span` of seconds.
JsonValue keys_holding(const JsonValue& value, double span);

/// Sets the key at that age, or adds one. Returns its place.
std::size_t put_key(JsonValue& keyed, std::span<const double> ages, double age, JsonValue value);

/// No further than its neighbours.
void move_key(JsonValue& keyed, std::span<const double> ages, std::size_t key, double age);

/// Without its last key, it is that key's value.
void remove_key(JsonValue& keyed, std::size_t key);

}  // namespace cantrip
