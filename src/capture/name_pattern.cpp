#include "capture/name_pattern.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "core/error.hpp"

namespace cantrip {
namespace {

constexpr int max_pattern_digits = 20;

/// The length of the `%d` or `%Nd` that `text` starts with, or 0.
std::size_t placeholder_length(std::string_view text) {
  const std::size_t end = text.find_first_not_of("0123456789", 1);
  return text.starts_with('%') && end != std::string_view::npos && text[end] == 'd' ? end + 1 : 0;
}

Error bad_pattern(const Path& path, std::string cause) {
  return bad_input({.id = "capture.bad-pattern",
                    .file = path.string(),
                    .cause = std::move(cause),
                    .remedy = "use a name such as f%04d.png, and write %% for a plain %"});
}

int digits_of(std::string_view placeholder, const Path& path) {
  const std::string_view width = placeholder.substr(1, placeholder.size() - 2);
  int digits = 1;
  const auto result = std::from_chars(width.data(), width.data() + width.size(), digits);
  if (result.ec == std::errc::result_out_of_range || digits > max_pattern_digits) {
    throw bad_pattern(path, fmt::format("asks for more than {} digits", max_pattern_digits));
  }
  return std::max(digits, 1);
}

}  // namespace

std::optional<NamePattern> NamePattern::parse(const Path& path) {
  NamePattern pattern;
  pattern.folder_ = path.parent_path();
  bool found = false;
  const std::string name = path.filename().string();
  for (std::string_view rest = name; !rest.empty();) {
    const std::size_t length = placeholder_length(rest);
    if (length == 0) {
      (found ? pattern.after_ : pattern.before_) += rest.front();
      rest.remove_prefix(rest.starts_with("%%") ? 2 : 1);
      continue;
    }
    if (found) {
      throw bad_pattern(path, "has two places for the frame's number");
    }
    found = true;
    pattern.digits_ = digits_of(rest.substr(0, length), path);
    rest.remove_prefix(length);
  }
  return found ? std::optional(pattern) : std::nullopt;
}

Path NamePattern::name(uint number) const {
  return folder_ / fmt::format("{}{:0{}}{}", before_, number, digits_, after_);
}

std::vector<uint> NamePattern::numbers_on_disk() const {
  std::vector<uint> numbers;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(Path(".") / folder_, unreadable)) {
    const std::string file = entry.path().filename().string();
    if (file.size() > before_.size() + after_.size()) {
      uint number = 0;
      std::from_chars(file.data() + before_.size(), file.data() + file.size() - after_.size(),
                      number);
      if (name(number).filename() == file) {
        numbers.push_back(number);
      }
    }
  }
  std::ranges::sort(numbers);
  return numbers;
}

}  // namespace cantrip
