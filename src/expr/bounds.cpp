// Interval arithmetic (Moore, "Interval Analysis", 1966): each step maps intervals that hold its
// operands to one that holds its result. Unlike sampling, it cannot miss a spike, and it costs the
// same over a second as over a year. Wherever a result might be NaN, the interval is everything.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "expr/steps.hpp"

namespace cantrip {
namespace {

using expr::Op;

constexpr double unbounded = std::numeric_limits<double>::infinity();
constexpr Interval everything{-unbounded, unbounded};
constexpr Interval either_truth{0.0, 1.0};
constexpr double half_turn = std::numbers::pi;

bool is_point(Interval x) {
  return x.low == x.high;
}

bool is_finite(Interval x) {
  return std::isfinite(x.low) && std::isfinite(x.high);
}

bool holds_zero(Interval x) {
  return x.low <= 0.0 && x.high >= 0.0;
}

Interval hull(Interval a, Interval b) {
  return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

Interval magnitude(Interval x) {
  const double low = std::abs(x.low);
  const double high = std::abs(x.high);
  return {holds_zero(x) ? 0.0 : std::min(low, high), std::max(low, high)};
}

/// Exact for a step that, with the other operands held still, only rises or only falls in each.
Interval over_corners(Op op, std::span<const Interval> operands) {
  Interval result{unbounded, -unbounded};
  for (std::size_t corner = 0; corner < std::size_t{1} << operands.size(); ++corner) {
    std::array<double, 3> point{};
    for (std::size_t axis = 0; axis < operands.size(); ++axis) {
      point[axis] = ((corner >> axis) & 1U) != 0 ? operands[axis].high : operands[axis].low;
    }
    const double value = expr::apply(op, point.data());
    if (std::isnan(value)) {
      return everything;
    }
    result = hull(result, {value, value});
  }
  return result;
}

/// Whether the interval holds `phase` plus a whole number of periods.
bool passes(Interval x, double phase, double period) {
  return std::ceil((x.low - phase) / period) <= (x.high - phase) / period;
}

Interval wave(Op op, Interval x, double crest) {
  const Interval ends = over_corners(op, {&x, 1});
  return {passes(x, crest + half_turn, 2.0 * half_turn) ? -1.0 : ends.low,
          passes(x, crest, 2.0 * half_turn) ? 1.0 : ends.high};
}

Interval heartbeat(Interval x) {
  Interval result = over_corners(Op::pulse, {&x, 1});
  for (const expr::PulseTurn& turn : expr::pulse_turns) {
    if (passes(x, turn.phase, 1.0)) {
      const double value = expr::apply(Op::pulse, &turn.phase);
      result = hull(result, {value, value});
    }
  }
  return result;
}

Interval power(Interval base, Interval exponent) {
  const bool whole = is_point(exponent) && exponent.low == std::floor(exponent.low);
  if ((base.low < 0.0 && !whole) || (holds_zero(base) && exponent.low < 0.0)) {
    return everything;
  }
  const bool even = whole && std::fmod(exponent.low, 2.0) == 0.0;
  return over_corners(Op::pow, std::array{even ? magnitude(base) : base, exponent});
}

Interval remainder_of(Interval x, Interval divisor) {
  const double most = std::min(magnitude(x).high, magnitude(divisor).high);
  return holds_zero(divisor) ? everything
                             : Interval{x.low < 0.0 ? -most : 0.0, x.high > 0.0 ? most : 0.0};
}

Interval choose(Interval condition, Interval if_true, Interval if_false) {
  if (!holds_zero(condition)) {
    return if_true;
  }
  return is_point(condition) ? if_false : hull(if_true, if_false);
}

/// For operands that are finite, and not all points.
Interval apply_to_spreads(Op op, std::span<const Interval> x) {
  switch (op) {
    case Op::logical_not:
    case Op::equal:
    case Op::not_equal:
      return either_truth;
    case Op::abs:
      return magnitude(x[0]);
    case Op::sin:
      return wave(op, x[0], half_turn / 2.0);
    case Op::cos:
      return wave(op, x[0], 0.0);
    case Op::tan:
      return passes(x[0], half_turn / 2.0, half_turn) ? everything : over_corners(op, x);
    case Op::fract:
      return passes(x[0], 0.0, 1.0) ? Interval{0.0, 1.0} : over_corners(op, x);
    case Op::pulse:
      return heartbeat(x[0]);
    case Op::divide:
      return holds_zero(x[1]) ? everything : over_corners(op, x);
    case Op::remainder:
      return remainder_of(x[0], x[1]);
    case Op::logical_and:
      return choose(x[0], x[1], {0.0, 0.0});
    case Op::logical_or:
      return choose(x[0], x[0], x[1]);
    case Op::pow:
      return power(x[0], x[1]);
    case Op::hypot:
      return over_corners(op, std::array{magnitude(x[0]), magnitude(x[1])});
    case Op::atan2:
      return {-half_turn, half_turn};
    case Op::smoothstep:
      return is_point(x[0]) && is_point(x[1]) ? over_corners(op, x) : Interval{0.0, 1.0};
    default:
      return over_corners(op, x);
  }
}

Interval apply_to_intervals(Op op, std::span<const Interval> x) {
  if (op == Op::select) {
    return choose(x[0], x[1], x[2]);
  }
  if (std::ranges::all_of(x, is_point)) {
    const std::array point{x.front().low, x[x.size() / 2].low, x.back().low};
    const double value = expr::apply(op, point.data());
    return std::isnan(value) ? everything : Interval{value, value};
  }
  const bool limits_operand = op == Op::min || op == Op::max || op == Op::clamp;
  return limits_operand || std::ranges::all_of(x, is_finite) ? apply_to_spreads(op, x) : everything;
}

}  // namespace

Interval Expression::bounds(std::span<const double> slots, std::size_t swept_slot,
                            Interval sweep) const {
  std::array<Interval, expr::stack_size> stack;
  std::size_t height = 0;
  Interval result{};
  for (const Step& step : steps_) {
    if (step.op == Op::constant) {
      result = {step.constant, step.constant};
    } else if (step.op == Op::variable) {
      result = step.slot == swept_slot ? sweep : Interval{slots[step.slot], slots[step.slot]};
    } else {
      const std::size_t count = expr::operand_count(step.op);
      height -= count;
      result = apply_to_intervals(step.op, {&stack[height], count});
    }
    stack[height++] = result;
  }
  return result;
}

}  // namespace cantrip
