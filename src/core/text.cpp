#include "core/text.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include <fmt/format.h>

namespace cantrip {
namespace {

constexpr std::size_t longest_compared_name = 128;
constexpr std::size_t most_listed_names = 16;

char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Levenshtein distance, ignoring letter case.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  from = from.substr(0, longest_compared_name);
  to = to.substr(0, longest_compared_name);
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const bool same = lower_letter(letter) == lower_letter(to[column - 1]);
      const std::size_t replaced = diagonal + (same ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  std::ranges::transform(lowered, lowered.begin(), lower_letter);
  return lowered;
}

bool equal_ignoring_case(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, {}, lower_letter, lower_letter);
}

std::string nearest_name(std::string_view name, std::span<const std::string> known) {
  std::string nearest;
  std::size_t fewest_edits = std::string::npos;
  for (const std::string& candidate : known) {
    const std::size_t edits = edit_distance(name, candidate);
    if (edits < fewest_edits) {
      fewest_edits = edits;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string suggest_name(std::string_view name, std::span<const std::string> known) {
  if (known.empty()) {
    return "none is defined here";
  }
  const std::string nearest = nearest_name(name, known);
  if (edit_distance(name, nearest) <= std::max<std::size_t>(2, name.size() / 2)) {
    return fmt::format("did you mean \"{}\"?", nearest);
  }
  if (known.size() > most_listed_names) {
    return fmt::format("the nearest of {} known names is \"{}\"", known.size(), nearest);
  }
  return fmt::format("use one of {}", fmt::join(known, ", "));
}

}  // namespace cantrip
