#include "expr/expression.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "support/diagnostics.hpp"

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Expression compiled(std::string_view text) {
  const std::vector<std::string> names{"x", "fx.particles"};
  return Expression::compile(text, names);
}

double value_of(std::string_view text, double x = 3.0) {
  return compiled(text).evaluate(std::array{x, 500.0});
}

std::vector<std::string> refusal_of(const std::string& text) {
  return test::summaries(test::faults_of([&] { compiled(text); }));
}

TEST(Expressions, OperatorsBindAsInC) {
  EXPECT_EQ(value_of("1 + 2 * 3 - 8 / 4 / 2"), 6.0);
  EXPECT_EQ(value_of("10 - 3 - 2"), 5.0);
  EXPECT_EQ(value_of("-x * -(1 + 1)"), 6.0);
  EXPECT_EQ(value_of("7 % 4 * 2"), 6.0);
  EXPECT_EQ(value_of("1 + 1 < x == 1"), 1.0);
  EXPECT_EQ(value_of("1 || 0 && 0"), 1.0);
  EXPECT_EQ(value_of("!0 + !x"), 1.0);
  EXPECT_EQ(value_of("x<=3 && x>=3 && x!=4"), 1.0);
  EXPECT_EQ(value_of("x > 5 ? 1 : x > 2 ? 2 : 3"), 2.0);
  EXPECT_EQ(value_of("fx.particles / 1e2 + .5"), 5.5);
}

TEST(Expressions, FunctionsMatchTheirDefinitions) {
  const std::vector<std::pair<std::string, double>> cases{{"min(4, x, 5)", 3},
                                                          {"max(1, 2, x, 0)", 3},
                                                          {"abs(-2)", 2},
                                                          {"floor(-1.5)", -2},
                                                          {"ceil(1.2)", 2},
                                                          {"round(2.5)", 3},
                                                          {"sqrt(16)", 4},
                                                          {"pow(2, 10)", 1024},
                                                          {"log(exp(2))", 2},
                                                          {"sin(pi / 6)", 0.5},
                                                          {"cos(pi / 3)", 0.5},
                                                          {"tan(pi / 4)", 1},
                                                          {"4 * atan(1) / pi", 1},
                                                          {"atan2(1, 0)", std::numbers::pi / 2},
                                                          {"clamp(7, 0, x)", 3},
                                                          {"lerp(2, 4, 0.25)", 2.5},
                                                          {"mix(2, 4, 2)", 6},
                                                          {"smoothstep(0, 4, 1)", 5.0 / 32},
                                                          {"smoothstep(1, 1, 2)", 1},
                                                          {"step(x, 3) + step(x, 2)", 1},
                                                          {"sign(-x) + sign(0)", -1},
                                                          {"hypot(1, 2, 2)", 3},
                                                          {"fract(-0.25)", 0.75},
                                                          {"true + true + false", 2}};
  for (const auto& [text, expected] : cases) {
    EXPECT_NEAR(value_of(text), expected, 1e-12) << text;
  }
}

TEST(Expressions, KnowWhichSlotsTheyRead) {
  EXPECT_TRUE(compiled("2 * fx.particles").reads(1));
  EXPECT_FALSE(compiled("2 * fx.particles").reads(0));
}

TEST(Expressions, ErrorsNameTheirColumn) {
  EXPECT_THAT(refusal_of(""), ElementsAre("expr.syntax at column 1"));
  EXPECT_THAT(refusal_of("(1 + 2"), ElementsAre("expr.syntax at column 7"));
  EXPECT_THAT(refusal_of("2 x"), ElementsAre("expr.syntax at column 3"));
  EXPECT_THAT(refusal_of("x ? 1"), ElementsAre("expr.syntax at column 6"));
  EXPECT_THAT(refusal_of("1 + y"), ElementsAre("expr.unknown-name at column 5"));
  EXPECT_THAT(refusal_of("nan"), ElementsAre("expr.unknown-name at column 1"));
  EXPECT_THAT(refusal_of("1e999"), ElementsAre("expr.number at column 1"));
  EXPECT_THAT(refusal_of("1 + clamp(1, 2)"), ElementsAre("expr.arguments at column 5"));
  EXPECT_THAT(refusal_of("sin(1, 2)"), ElementsAre("expr.arguments at column 1"));
  EXPECT_THAT(refusal_of("sin()"), ElementsAre("expr.arguments at column 1"));
}

TEST(Expressions, ErrorsSuggestWhatWasMeant) {
  const auto remedy = [](const char* text) {
    return test::faults_of([&] { compiled(text); }).at(0).remedy;
  };
  EXPECT_THAT(remedy("fx.particels"), HasSubstr("\"fx.particles\""));
  EXPECT_THAT(remedy("sqr(4)"), HasSubstr("\"sqrt\""));
  EXPECT_THAT(remedy("x^2"), HasSubstr("pow"));
  EXPECT_THAT(remedy("x**2"), HasSubstr("pow"));
}

TEST(Expressions, LimitsAreExact) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '(') + "1" + std::string(depth, ')');
  };
  EXPECT_EQ(value_of(nested(limits::expression_depth)), 1.0);
  EXPECT_THAT(refusal_of(nested(limits::expression_depth + 1)), ElementsAre(HasSubstr("too-deep")));
  EXPECT_THAT(refusal_of(std::string(4000, '-') + "1"), ElementsAre(HasSubstr("too-deep")));

  std::string sum = " 1";
  while (sum.size() < limits::expression_length) {
    sum += "+1";
  }
  EXPECT_EQ(value_of(sum), static_cast<double>(limits::expression_length) / 2);
  EXPECT_THAT(refusal_of(sum + " "), ElementsAre(HasSubstr("too-long")));
}

TEST(Expressions, EveryTruncationOfABracketedExpressionIsRefused) {
  const std::string text = "(x >= 1.5e0 && !false ? max(fx.particles, -2, .5) % 7 : sin(pi))";
  EXPECT_EQ(value_of(text), 3.0);
  for (std::size_t length = 0; length < text.size(); ++length) {
    EXPECT_EQ(refusal_of(text.substr(0, length)).size(), 1U) << length;
  }
}

/// A random sum or product with no brackets but those that precedence needs, and its value.
struct Sample {
  std::string text;
  double value = 0.0;
  bool is_sum = false;
};

Sample random_arithmetic(int depth) {
  if (depth == 0) {
    const int number = *rc::gen::inRange(-9, 10);
    return {std::to_string(number), static_cast<double>(number)};
  }
  const auto factor = [](const Sample& part) {
    return part.is_sum ? "(" + part.text + ")" : part.text;
  };
  const Sample left = random_arithmetic(*rc::gen::inRange(0, depth));
  const Sample right = random_arithmetic(*rc::gen::inRange(0, depth));
  switch (*rc::gen::element(0, 1, 2)) {
    case 0:
      return {left.text + " + " + right.text, left.value + right.value, true};
    case 1:
      return {left.text + "-" + factor(right), left.value - right.value, true};
    default:
      return {factor(left) + "*" + factor(right), left.value * right.value};
  }
}

TEST(Expressions, AgreeWithTheTreeThatTheyWerePrintedFrom) {
  EXPECT_TRUE(rc::check([] {
    const Sample sample = random_arithmetic(4);
    RC_ASSERT(value_of(sample.text) == sample.value);
  }));
}

TEST(Expressions, AnyTextCompilesOrGetsOneLocatedError) {
  EXPECT_TRUE(rc::check([] {
    const auto pieces =
        rc::gen::element<std::string>("x", "1", ".", "e", "(", ")", ",", "?", ":", "-", "!", "<",
                                      "=", "&", "min", " ", "\xC3", "|");
    std::string text;
    for (const std::string& piece : *rc::gen::container<std::vector<std::string>>(pieces)) {
      text += piece;
      for (const Diagnostic& fault : test::faults_of([&] { value_of(text); })) {
        RC_ASSERT(std::stoul(fault.place.substr(fault.place.find(' '))) <= text.size() + 1);
      }
    }
  }));
}

std::string random_formula(int depth) {
  static const std::vector<std::string> forms{
      "-{}",          "!{}",        "abs({})",         "floor({})",     "ceil({})",
      "round({})",    "sqrt({})",   "exp({})",         "log({})",       "sin({})",
      "cos({})",      "tan({})",    "atan({})",        "sign({})",      "fract({})",
      "({}+{})",      "({}-{})",    "({}*{})",         "({}/{})",       "({}%{})",
      "({}<{})",      "({}>={})",   "({}=={})",        "({}&&{})",      "({}||{})",
      "min({},{})",   "max({},{})", "pow({},{})",      "step({},{})",   "hypot({},{})",
      "atan2({},{})", "({}?{}:{})", "clamp({},{},{})", "mix({},{},{})", "smoothstep({},{},{})",
      "pulse({})"};
  if (depth == 0) {
    return *rc::gen::element<std::string>("x", "x", "x", "2", "3", "0.5", "-1", "0");
  }
  const auto part = [depth] { return random_formula(*rc::gen::inRange(0, depth)); };
  const std::array parts{part(), part(), part()};
  return fmt::format(fmt::runtime(*rc::gen::elementOf(forms)), parts[0], parts[1], parts[2]);
}

TEST(Bounds, HoldEverySample) {
  EXPECT_TRUE(rc::check([] {
    for (int round = 0; round < 20; ++round) {
      const std::string text = random_formula(3);
      const double low = *rc::gen::inRange(-40, 40) / 8.0;
      const double width = *rc::gen::inRange(0, 40) / 8.0;
      const Expression expression = compiled(text);
      const Interval bounds = expression.bounds(std::array{0.0, 0.0}, 0, {low, low + width});
      for (int step = 0; step <= 32; ++step) {
        const double value = expression.evaluate(std::array{low + width * step / 32, 0.0});
        const double slack = 1e-9 * (1.0 + std::abs(value));
        if (value < bounds.low - slack || value > bounds.high + slack) {
          RC_FAIL(fmt::format("{} from {} for {} gives {}", text, low, width, value));
        }
      }
    }
  }));
}

TEST(Pulse, BeatsSmoothlyFromZeroToOneOnceInEachUnit) {
  constexpr int steps = 1000;
  const Expression pulse = compiled("pulse(x)");
  const auto at = [&](double x) { return pulse.evaluate(std::array{x, 0.0}); };
  double highest = 0.0;
  for (int step = 0; step < steps; ++step) {
    const double x = static_cast<double>(step) / steps;
    highest = std::max(highest, at(x));
    EXPECT_NEAR(at(x - 7.0), at(x), 1e-9);
    EXPECT_NEAR(at(x + 1.0 / steps), at(x), 0.02);
  }
  EXPECT_EQ(at(0.0), 0.0);
  EXPECT_NEAR(highest, 1.0, 1e-9);
}

TEST(Bounds, AreTightForAWaveThatLastsForYears) {
  const Interval bounds = compiled("100 + 50 * sin(7 * x)").bounds(std::array{0.0}, 0, {0.0, 1e9});
  EXPECT_EQ(bounds.low, 50.0);
  EXPECT_EQ(bounds.high, 150.0);
}

}  // namespace
}  // namespace cantrip
