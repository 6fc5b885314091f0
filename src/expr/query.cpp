#include "expr/query.hpp"

#include <algorithm>
#include <cmath>

#include "core/dice.hpp"
#include "expr/parser.hpp"

namespace cantrip {
namespace {

using expr::Op;

bool is_text(const Datum& datum) {
  return std::holds_alternative<std::string>(datum);
}

double character_count(std::string_view text) {
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  return static_cast<double>(std::ranges::count_if(text, starts_character));
}

/// Null equals only null, and texts are compared as texts.
std::partial_ordering order_of(const Datum& left, const Datum& right) {
  if (is_text(left) && is_text(right)) {
    return std::get<std::string>(left) <=> std::get<std::string>(right);
  }
  if (is_null(left) != is_null(right)) {
    return std::partial_ordering::unordered;
  }
  return number_of(left) <=> number_of(right);
}

Datum apply_to_numbers(Op op, std::span<const Datum> x) {
  std::array<double, 3> numbers{};
  std::ranges::transform(x, numbers.begin(), number_of);
  return expr::apply(op, numbers.data());
}

Datum apply_to_data(Op op, std::span<const Datum> x, float roll) {
  switch (op) {
    case Op::logical_not:
      return !is_true(x[0]);
    case Op::logical_and:
      return is_true(x[0]) ? x[1] : x[0];
    case Op::logical_or:
      return is_true(x[0]) ? x[0] : x[1];
    case Op::or_if_null:
      return is_null(x[0]) ? x[1] : x[0];
    case Op::select:
      return is_true(x[0]) ? x[1] : x[2];
    case Op::equal:
      return std::is_eq(order_of(x[0], x[1]));
    case Op::not_equal:
      return !std::is_eq(order_of(x[0], x[1]));
    case Op::less:
      return std::is_lt(order_of(x[0], x[1]));
    case Op::less_equal:
      return std::is_lteq(order_of(x[0], x[1]));
    case Op::greater:
      return std::is_gt(order_of(x[0], x[1]));
    case Op::greater_equal:
      return std::is_gteq(order_of(x[0], x[1]));
    case Op::add:
      return is_text(x[0]) || is_text(x[1]) ? text_of(x[0]) + text_of(x[1])
                                            : apply_to_numbers(op, x);
    case Op::length:
      return is_null(x[0]) ? 0.0 : character_count(text_of(x[0]));
    case Op::contains:
      return !is_null(x[0]) && text_of(x[0]).find(text_of(x[1])) != std::string::npos;
    case Op::random:
      return std::min(number_of(x[0]), number_of(x[1])) +
             std::abs(number_of(x[1]) - number_of(x[0])) * roll;
    case Op::as_fixed:
      return fixed_text(number_or_nan(x[0]), number_of(x[1]));
    case Op::as_amount:
      return amount_text(number_or_nan(x[0]), is_text(x[1]) ? text_of(x[1]) : "");
    case Op::as_distance:
      return distance_text(number_or_nan(x[0]));
    case Op::as_percent:
      return percent_text(number_or_nan(x[0]));
    case Op::as_on_off:
      return std::string(is_true(x[0]) ? "on" : "off");
    default:
      return apply_to_numbers(op, x);
  }
}

}  // namespace

Query::Query(Datum constant)
    : steps_{{Op::variable, 0}}, gauges_{[constant = std::move(constant)] { return constant; }} {}

Query Query::compile(std::string_view text, const Vocabulary& vocabulary) {
  Query query;
  query.gauges_.clear();
  const auto slot_of = [&](std::string_view name, bool is_optional) {
    std::optional<std::uint32_t> slot;
    if (Gauge gauge = vocabulary.find(name, is_optional)) {
      slot = static_cast<std::uint32_t>(query.gauges_.size());
      query.gauges_.push_back(std::move(gauge));
    }
    return slot;
  };
  expr::Program program = expr::parse(text, {true, slot_of, vocabulary.list});
  query.steps_ = std::move(program.steps);
  query.texts_ = std::move(program.texts);
  return query;
}

Datum Query::evaluate(std::uint32_t seed) const {
  stack_.clear();
  uint place = 0;
  for (const Expression::Step& step : steps_) {
    if (step.op == Op::constant) {
      stack_.emplace_back(step.constant);
    } else if (step.op == Op::variable) {
      stack_.push_back(gauges_[step.slot]());
    } else if (step.op == Op::text) {
      stack_.emplace_back(texts_[step.slot]);
    } else if (step.op == Op::flag) {
      stack_.emplace_back(step.slot != 0);
    } else if (step.op == Op::null) {
      stack_.emplace_back();
    } else {
      const std::size_t count = expr::operand_count(step.op);
      Datum result = apply_to_data(step.op, std::span(stack_).last(count), Dice{seed}.roll(place));
      stack_.resize(stack_.size() - count + 1);
      stack_.back() = std::move(result);
    }
    ++place;
  }
  return std::move(stack_.back());
}

std::vector<std::string> Query::literal_results() const {
  std::vector<std::vector<std::string>> stack;
  for (const Expression::Step& step : steps_) {
    const std::size_t count = expr::operand_count(step.op);
    std::size_t passed_on = 0;  // How many of its last operands it may give back unchanged.
    if (step.op == Op::select || step.op == Op::logical_or || step.op == Op::or_if_null) {
      passed_on = 2;
    } else if (step.op == Op::logical_and) {
      passed_on = 1;
    }
    std::vector<std::string> texts;
    if (step.op == Op::text) {
      texts.push_back(texts_[step.slot]);
    }
    for (std::vector<std::string>& operand : std::span(stack).last(passed_on)) {
      std::ranges::move(operand, std::back_inserter(texts));
    }
    stack.resize(stack.size() - count);
    stack.push_back(std::move(texts));
  }
  return stack.back();
}

double Query::number(std::uint32_t seed, double otherwise) const {
  const double value = number_or_nan(evaluate(seed));
  return std::isfinite(value) ? value : otherwise;
}

}  // namespace cantrip
