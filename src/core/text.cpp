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

/// Levenshtein distance, ignoring letter case. Two letters that have swapped places are one edit.
std::size_t edit_distance(std::string_view from_text, std::string_view to_text) {
  const std::string from = lower_case(from_text.substr(0, longest_compared_name));
  const std::string to = lower_case(to_text.substr(0, longest_compared_name));
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 0; i < from.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i + 1;
    for (std::size_t j = 0; j < to.size(); ++j) {
      row[j + 1] = std::min({above[j] + (from[i] == to[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1});
      if (i > 0 && j > 0 && from[i] == to[j - 1] && from[i - 1] == to[j]) {
        row[j + 1] = std::min(row[j + 1], two_above[j - 1] + 1);
      }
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

std::string title_from_name(std::string_view name) {
  const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  std::string title;
  for (std::size_t index = 0; index < name.size(); ++index) {
    if (index > 0 && is_capital(name[index]) && !is_capital(name[index - 1])) {
      title += ' ';
    }
    title += name[index] == '_' || name[index] == '-' ? ' ' : name[index];
  }
  title = lower_case(title);
  if (!title.empty() && title.front() >= 'a' && title.front() <= 'z') {
    title.front() = static_cast<char>(title.front() - 'a' + 'A');
  }
  return title;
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
