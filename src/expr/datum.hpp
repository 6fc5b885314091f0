#pragma once

#include <string>
#include <string_view>
#include <variant>

namespace cantrip {

/// What a stat, an event's field or a query comes to. The first alternative is null.
using Datum = std::variant<std::monostate, bool, double, std::string>;

inline bool is_null(const Datum& datum) {
  return std::holds_alternative<std::monostate>(datum);
}

/// Null, false, 0, NaN and empty text are false.
bool is_true(const Datum& datum);

/// Null is 0, and a text that is no number is NaN.
double number_of(const Datum& datum);

/// The same, but null is NaN.
double number_or_nan(const Datum& datum);

/// A number has up to two decimals, and null is a dash.
std::string text_of(const Datum& datum);

// The ways of writing a number for people. What is not finite is a dash.

/// "3.14", with from 0 to 9 digits.
std::string fixed_text(double number, double digits);

/// "12", "1.25k", "30.0M", "2.00G". With a unit, "1.25k m³".
std::string amount_text(double number, std::string_view unit = {});

/// Of metres: "4.2 m", "350 m", "1.25 km", "3.10 au".
std::string distance_text(double metres);

/// Of a share: "42%".
std::string percent_text(double share);

}  // namespace cantrip
