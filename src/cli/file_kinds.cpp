#include "cli/file_kinds.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"

namespace cantrip {

std::string parse_file_kind(std::string_view text, const std::vector<std::string>& kinds) {
  std::string kind = lower_case(text);
  if (std::ranges::find(kinds, kind) != kinds.end()) {
    return kind;
  }
  throw bad_input({.id = "cli.unknown-kind",
                   .place = "KIND",
                   .cause = fmt::format("'{}' is not a kind that it knows", text),
                   .remedy = fmt::format("use one of {}", fmt::join(kinds, ", "))});
}

}  // namespace cantrip
