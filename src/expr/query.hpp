#pragma once

#include <functional>

#include "expr/datum.hpp"
#include "expr/expression.hpp"

namespace cantrip {

/// Gives the value that a name has now.
using Gauge = std::function<Datum()>;

/// The names that a query may read.
struct Vocabulary {
  /// Gives an empty gauge for an unknown name. A name is optional if `??` follows it.
  std::function<Gauge(std::string_view name, bool is_optional)> find;

  /// Asked only for the remedy of an unknown name.
  std::function<std::vector<std::string>()> list;
};

/// An expression about a scene. It has all that an Expression has, and text, true, false and null.
/// docs/expressions.md gives the language.
class Query {
 public:
  Query() : Query(Datum()) {}
  explicit Query(Datum constant);

  /// Throws bad input whose place is a column of the text.
  static Query compile(std::string_view text, const Vocabulary& vocabulary);

  /// Each `rand` in it is a hash of `seed` and its own place. Only long texts allocate.
  Datum evaluate(std::uint32_t seed = 0) const;

  /// The same as a number, or `otherwise` if it is null or not finite.
  double number(std::uint32_t seed = 0, double otherwise = 0.0) const;

  /// The texts in quotes that it may come to as they are, so that they can be checked beforehand.
  std::vector<std::string> literal_results() const;

 private:
  std::vector<Expression::Step> steps_;
  std::vector<std::string> texts_;
  std::vector<Gauge> gauges_;
  mutable std::vector<Datum> stack_;
};

}  // namespace cantrip
