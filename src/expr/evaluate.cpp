#include <algorithm>
#include <array>
#include <cmath>

#include "expr/steps.hpp"

namespace cantrip {
namespace expr {
namespace {

double truth(bool condition) {
  return condition ? 1.0 : 0.0;
}

double smoothstep(double from, double to, double x) {
  if (from == to) {
    return truth(x >= from);
  }
  const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
  return t * t * (3.0 - 2.0 * t);
}

double pulse(double x) {
  const double phase = x - std::floor(x);
  double value = 0.0;
  for (std::size_t index = 1; index < pulse_turns.size(); ++index) {
    const PulseTurn from = pulse_turns[index - 1];
    const PulseTurn to = pulse_turns[index];
    value += (to.value - from.value) * smoothstep(from.phase, to.phase, phase);
  }
  return std::clamp(value, 0.0, 1.0);
}

}  // namespace

double apply(Op op, const double* operands) {
  const double* const x = operands;
  // clang-format off
  switch (op) {
    case Op::negate:        return -x[0];
    case Op::logical_not:   return truth(x[0] == 0.0);
    case Op::abs:           return std::abs(x[0]);
    case Op::floor:         return std::floor(x[0]);
    case Op::ceil:          return std::ceil(x[0]);
    case Op::round:         return std::round(x[0]);
    case Op::sqrt:          return std::sqrt(x[0]);
    case Op::exp:           return std::exp(x[0]);
    case Op::log:           return std::log(x[0]);
    case Op::sin:           return std::sin(x[0]);
    case Op::cos:           return std::cos(x[0]);
    case Op::tan:           return std::tan(x[0]);
    case Op::atan:          return std::atan(x[0]);
    case Op::sign:          return truth(x[0] > 0.0) - truth(x[0] < 0.0);
    case Op::fract:         return x[0] - std::floor(x[0]);
    case Op::pulse:         return pulse(x[0]);
    case Op::add:           return x[0] + x[1];
    case Op::subtract:      return x[0] - x[1];
    case Op::multiply:      return x[0] * x[1];
    case Op::divide:        return x[0] / x[1];
    case Op::remainder:     return std::fmod(x[0], x[1]);
    case Op::less:          return truth(x[0] < x[1]);
    case Op::less_equal:    return truth(x[0] <= x[1]);
    case Op::greater:       return truth(x[0] > x[1]);
    case Op::greater_equal: return truth(x[0] >= x[1]);
    case Op::equal:         return truth(x[0] == x[1]);
    case Op::not_equal:     return truth(x[0] != x[1]);
    case Op::logical_and:   return x[0] != 0.0 ? x[1] : 0.0;
    case Op::logical_or:    return x[0] != 0.0 ? x[0] : x[1];
    case Op::min:           return std::min(x[0], x[1]);
    case Op::max:           return std::max(x[0], x[1]);
    case Op::pow:           return std::pow(x[0], x[1]);
    case Op::step:          return truth(x[1] >= x[0]);
    case Op::hypot:         return std::hypot(x[0], x[1]);
    case Op::atan2:         return std::atan2(x[0], x[1]);
    case Op::select:        return x[0] != 0.0 ? x[1] : x[2];
    case Op::clamp:         return std::min(std::max(x[0], x[1]), x[2]);
    case Op::mix:           return x[0] + (x[1] - x[0]) * x[2];
    case Op::smoothstep:    return smoothstep(x[0], x[1], x[2]);
    default:                break;
  }
  // clang-format on
  return 0.0;
}

}  // namespace expr

Expression::Expression(double constant) : steps_{{Op::constant, 0, constant}} {}

double Expression::evaluate(std::span<const double> slots) const {
  std::array<double, expr::stack_size> stack;
  std::size_t height = 0;
  double result = 0.0;
  for (const Step& step : steps_) {
    if (step.op == Op::constant) {
      result = step.constant;
    } else if (step.op == Op::variable) {
      result = slots[step.slot];
    } else {
      height -= expr::operand_count(step.op);
      result = expr::apply(step.op, &stack[height]);
    }
    stack[height++] = result;
  }
  return result;
}

bool Expression::reads(std::size_t slot) const {
  return std::ranges::any_of(
      steps_, [slot](const Step& step) { return step.op == Op::variable && step.slot == slot; });
}

}  // namespace cantrip
