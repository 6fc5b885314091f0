#pragma once

#include <functional>
#include <optional>

#include "expr/steps.hpp"

namespace cantrip::expr {

/// What a text may say.
struct Dialect {
  bool is_query = false;  ///< Then it has text, null and their functions.

  /// Nothing if the name is unknown. A name is optional if `??` follows it.
  std::function<std::optional<std::uint32_t>(std::string_view name, bool is_optional)> slot_of;
  std::function<std::vector<std::string>()> known_names;
};

struct Program {
  std::vector<Expression::Step> steps;
  std::vector<std::string> texts;  ///< By the slot of each Op::text.
};

/// Throws bad input whose place is a column of the text.
Program parse(std::string_view text, const Dialect& dialect);

}  // namespace cantrip::expr
