// Markup in which text cannot be mistaken for markup:
//
//   const Html row = html("<td title=\"{}\">{}</td>", name, html("<b>{:.1f}</b>", ratio));
//
// The pattern must be a literal of the program, which the compiler checks. Every argument is
// escaped, unless it is a number or is Html already. Attributes are always quoted.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include <fmt/core.h>

#include "core/embedded.hpp"

namespace cantrip {

class Html {
 public:
  /// Only a constant converts to one, so no user's text can.
  struct Pattern {
    consteval Pattern(const char* literal) : text(literal) {}  // NOLINT(*-explicit-*)
    std::string_view text;
  };

  Html() = default;

  /// A style sheet or a script that was linked into the program.
  explicit Html(const EmbeddedFile& file) : markup_(file.bytes) {}

  const std::string& markup() const { return markup_; }
  bool empty() const { return markup_.empty(); }

  Html& operator+=(const Html& more) {
    markup_ += more.markup_;
    return *this;
  }

  template <typename... Arguments>
  friend Html html(Pattern pattern, const Arguments&... arguments);

 private:
  static std::string escaped(std::string_view text);

  template <typename Argument>
  static auto made_safe(const Argument& argument) {
    if constexpr (std::is_same_v<Argument, Html>) {
      return std::string_view(argument.markup_);
    } else if constexpr (std::is_arithmetic_v<Argument> && !std::is_same_v<Argument, char>) {
      return argument;
    } else {
      return escaped(argument);
    }
  }

  std::string markup_;
};

template <typename... Arguments>
Html html(Html::Pattern pattern, const Arguments&... arguments) {
  Html made;
  made.markup_ = fmt::format(fmt::runtime(pattern.text), Html::made_safe(arguments)...);
  return made;
}

/// RFC 4648, with padding.
std::string base64_of(std::string_view bytes);

}  // namespace cantrip
