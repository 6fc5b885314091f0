#include "expr/datum.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

#include <fmt/core.h>

namespace cantrip {
namespace {

constexpr std::string_view no_value = "–";

/// Three figures, for a number from 1 to 1,000.
std::string three_figures(double number) {
  const double size = std::abs(number);
  return fixed_text(number, (size < 9.995 ? 1 : 0) + (size < 99.95 ? 1 : 0));
}

std::string with_unit(double number, const std::string& figures, std::string_view unit) {
  return std::isfinite(number) ? figures + std::string(unit) : std::string(no_value);
}

}  // namespace

bool is_true(const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum)) {
    return !text->empty();
  }
  return std::abs(number_of(datum)) > 0.0;
}

double number_of(const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum)) {
    double number = 0.0;
    const char* end = text->data() + text->size();
    const auto [stop, fault] = std::from_chars(text->data(), end, number);
    return fault == std::errc() && stop == end ? number : std::numeric_limits<double>::quiet_NaN();
  }
  if (const double* number = std::get_if<double>(&datum)) {
    return *number;
  }
  return datum == Datum(true) ? 1.0 : 0.0;
}

double number_or_nan(const Datum& datum) {
  return is_null(datum) ? std::numeric_limits<double>::quiet_NaN() : number_of(datum);
}

std::string text_of(const Datum& datum) {
  if (const auto* text = std::get_if<std::string>(&datum)) {
    return *text;
  }
  if (const bool* flag = std::get_if<bool>(&datum)) {
    return *flag ? "true" : "false";
  }
  if (is_null(datum) || !std::isfinite(number_of(datum))) {
    return std::string(no_value);
  }
  std::string figures = fixed_text(number_of(datum), 2);
  figures.erase(figures.find_last_not_of('0') + 1);
  figures.erase(figures.find_last_not_of('.') + 1);
  return figures;
}

std::string fixed_text(double number, double digits) {
  if (!std::isfinite(number)) {
    return std::string(no_value);
  }
  const int places = digits > 0.0 ? static_cast<int>(std::min(digits, 9.0)) : 0;
  const std::string figures = fmt::format("{:.{}f}", number, places);
  const bool is_zero = figures.find_first_not_of("-0.") == std::string::npos;
  return is_zero && figures.starts_with('-') ? figures.substr(1) : figures;
}

std::string amount_text(double number, std::string_view unit) {
  constexpr std::array<std::string_view, 4> prefixes{"", "k", "M", "G"};
  std::size_t step = 0;
  for (; step + 1 < prefixes.size() && std::abs(number) >= 999.5; ++step) {
    number /= 1000.0;
  }
  const bool is_whole = step == 0 && number == std::round(number);
  return with_unit(number, is_whole ? fixed_text(number, 0) : three_figures(number),
                   fmt::format("{}{}{}", prefixes[step], unit.empty() ? "" : " ", unit));
}

std::string distance_text(double metres) {
  constexpr double astronomical_unit = 149'597'870'700.0;
  const double size = std::abs(metres);
  if (size >= 0.1 * astronomical_unit) {
    return with_unit(metres, three_figures(metres / astronomical_unit), " au");
  }
  if (size >= 999.5) {
    return with_unit(metres, three_figures(metres / 1000.0), " km");
  }
  return with_unit(metres, fixed_text(metres, size < 9.95 ? 1 : 0), " m");
}

std::string percent_text(double share) {
  return with_unit(share, fixed_text(share * 100.0, 0), "%");
}

}  // namespace cantrip
