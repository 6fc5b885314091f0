#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cantrip {

/// All the numbers from `low` to `high`.
struct Interval {
  double low;
  double high;
};

/// A formula over named variables, compiled once to steps for a stack machine. A comparison gives
/// 1 or 0, and any number but 0 is true. docs/effects.md lists the operators and functions.
class Expression {
 public:
  explicit Expression(double constant = 0.0);

  /// The variable `names[i]` is read from slot `i`. Names may be dotted, as in `fx.particles`.
  /// Throws bad input whose place is a column of the text.
  static Expression compile(std::string_view text, std::span<const std::string> names);

  /// `slots` has a value for each name. Allocates nothing. The result may be NaN or infinite.
  double evaluate(std::span<const double> slots) const;

  /// An interval that holds every result while one slot moves through `sweep`. It may be wider
  /// than it need be, and narrows with the sweep. Allocates nothing.
  Interval bounds(std::span<const double> slots, std::size_t swept_slot, Interval sweep) const;

  bool reads(std::size_t slot) const;

  enum class Op : std::uint8_t;

  struct Step {
    Op op{};
    std::uint32_t slot = 0;
    double constant = 0.0;
  };

 private:
  std::vector<Step> steps_;
};

/// Whether a text is one undotted name: a letter or `_`, then letters, digits and `_`.
bool is_identifier(std::string_view text);

}  // namespace cantrip
