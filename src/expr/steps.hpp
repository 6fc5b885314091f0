// The instruction set, shared by the parser and the evaluators. Only a Query has the steps that
// deal in text and null, and `random`.
#pragma once

#include <array>

#include "core/limits.hpp"
#include "expr/expression.hpp"

namespace cantrip {

/// In order of how many operands each takes from the stack.
enum class Expression::Op : std::uint8_t {
  constant,
  variable,
  text,
  flag,
  null,

  negate,
  logical_not,
  abs,
  floor,
  ceil,
  round,
  sqrt,
  exp,
  log,
  sin,
  cos,
  tan,
  atan,
  sign,
  fract,
  pulse,
  length,
  as_distance,
  as_percent,
  as_on_off,

  add,
  subtract,
  multiply,
  divide,
  remainder,
  less,
  less_equal,
  greater,
  greater_equal,
  equal,
  not_equal,
  logical_and,
  logical_or,
  min,
  max,
  pow,
  step,
  hypot,
  atan2,
  or_if_null,
  contains,
  random,
  as_fixed,
  as_amount,

  select,
  clamp,
  mix,
  smoothstep,
};

namespace expr {

using Op = Expression::Op;

/// A level of nesting can leave an operand waiting at each level of precedence.
inline constexpr std::size_t stack_size = limits::expression_depth * 8;

constexpr std::size_t operand_count(Op op) {
  if (op >= Op::select) {
    return 3;
  }
  if (op >= Op::add) {
    return 2;
  }
  return op >= Op::negate ? 1 : 0;
}

struct PulseTurn {
  double phase;
  double value;
};

/// One period of `pulse`, which eases from each of these to the next: a strong beat, a weaker one,
/// and a rest.
inline constexpr std::array<PulseTurn, 5> pulse_turns{
    {{0.0, 0.0}, {0.14, 1.0}, {0.34, 0.4}, {0.46, 0.62}, {1.0, 0.0}}};

/// The result of any step that has operands, and is of numbers alone.
double apply(Op op, const double* operands);

}  // namespace expr
}  // namespace cantrip
