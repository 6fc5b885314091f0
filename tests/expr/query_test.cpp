#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>

#include "expr/caption.hpp"
#include "support/diagnostics.hpp"

namespace cantrip {
namespace {

const std::map<std::string, Datum, std::less<>> weather{{"sky.rain", 0.426},
                                                        {"sky.light", std::string("dusk")},
                                                        {"sky.wet", true},
                                                        {"sky.cell", Datum()},
                                                        {"river.flow.volume", 1'250'000.0}};

Vocabulary weather_names() {
  return {[](std::string_view name, bool is_optional) {
            const auto found = weather.find(name);
            if (found == weather.end()) {
              return is_optional ? Gauge([] { return Datum(); }) : Gauge();
            }
            return Gauge([found] { return found->second; });
          },
          [] { return std::vector<std::string>{"sky.rain", "sky.light"}; }};
}

Datum asked(std::string_view text, std::uint32_t seed = 0) {
  return Query::compile(text, weather_names()).evaluate(seed);
}

std::string captioned(std::string_view text) {
  return Caption::compile(text, weather_names()).evaluate();
}

std::vector<std::string> caption_refusal(const std::string& text) {
  return test::summaries(test::faults_of([&] { captioned(text); }));
}

TEST(Queries, KeepTheTypesOfTheirValues) {
  const std::vector<std::pair<const char*, Datum>> cases{
      {"sky['rain']", 0.426},
      {R"(river["flow"].volume)", 1'250'000.0},
      {"sky.light == 'dusk'", true},
      {"sky.light != \"dusk\"", false},
      {"'dawn' < sky.light", true},
      {"sky.rain > 0.05 && sky.light", "dusk"},
      {"'' || 'none'", "none"},
      {"0 ?? 5", 0.0},
      {"sky.cell ?? 5", 5.0},
      {"sea.level ?? sky.cell ?? 'dry'", "dry"},
      {"sky.cell == 0", false},
      {"sky.cell == null", true},
      {"!sky.cell", true},
      {"sky.wet + 1", 2.0},
      {"sky.wet ? 'wet ' + 2.5 : null", "wet 2.5"},
      {R"('it\'s')", "it's"},
      {"clamp(3)", 1.0},
      {"len('Oʻahu')", 5.0},
      {"contains(sky.light, 'us')", true},
      {"contains(sky.light, 'awn')", false},
      {"fixed(sky.rain, 1)", "0.4"},
      {"fixed(-0.2)", "0"},
      {"num(river.flow.volume, 'm³')", "1.25M m³"},
      {"num(999.7)", "1.00k"},
      {"dist(4.25) + dist(350) + dist(12500)", "4.2 m350 m12.5 km"},
      {"pct(sky.rain)", "43%"},
      {"onoff(sky.wet)", "on"}};
  for (const auto& [text, value] : cases) {
    EXPECT_EQ(asked(text), value) << text;
  }
}

TEST(Queries, AgreeWithAnEffectsExpressionsOnNumbers) {
  for (const char* text :
       {"1 + 2 * 3 - 8 / 4 % 3", "mix(1, 5, smoothstep(0, 4, 1)) * step(1, 2)",
        "min(3, 2, hypot(3, 4, 12)) + sign(-2) + pow(2, 0.5)", "2 > 1 ? 7 : 8"}) {
    EXPECT_EQ(number_of(asked(text)), Expression::compile(text, {}).evaluate({})) << text;
  }
}

TEST(Queries, AnEffectsExpressionHasNoTextAndNoDice) {
  for (const char* text : {"'a'", "rand()", "1 ?? 2", "null"}) {
    EXPECT_THAT(test::faults_of([&] { Expression::compile(text, {}); }), testing::SizeIs(1))
        << text;
  }
}

TEST(Queries, RandIsRepeatableEvenAndInRange) {
  EXPECT_EQ(asked("rand()", 7), asked("rand()", 7));
  EXPECT_NE(asked("rand() - rand()", 7), Datum(0.0));
  constexpr int rolls = 2000;
  double sum = 0.0;
  for (std::uint32_t seed = 0; seed < rolls; ++seed) {
    const double roll = number_of(asked("rand(2, 6)", seed));
    ASSERT_TRUE(roll >= 2.0 && roll < 6.0);
    ASSERT_LT(number_of(asked("rand(3)", seed)), 3.0);
    sum += roll;
  }
  EXPECT_NEAR(sum / rolls, 4.0, 0.1);
}

TEST(Captions, HaveEveryFormat) {
  EXPECT_EQ(captioned("{sky.rain} {sky.rain|1} {sky.rain | pct} {2.5|int}"), "0.43 0.4 43% 3");
  EXPECT_EQ(captioned("{river.flow.volume|num}, {river.flow.volume|num: m³}"), "1.25M, 1.25M m³");
  EXPECT_EQ(captioned("{1500|dist} {16.67|ms} {sky.light|upper}"), "1.50 km 16.7 ms DUSK");
  EXPECT_EQ(captioned("{sky.wet|onoff} {!sky.wet|yesno} {sky.cell|pct}"), "on no –");
  EXPECT_EQ(captioned("{{{0 || 'a|b}'}}}"), "{a|b}}");
}

TEST(Captions, AnErrorNamesAColumnOfTheWholeText) {
  using testing::ElementsAre;
  EXPECT_THAT(caption_refusal("Rain {1} {sky.rian}"),
              ElementsAre("expr.unknown-name at column 11"));
  EXPECT_THAT(caption_refusal("{1|percent}"), ElementsAre("expr.unknown-format at column 4"));
  EXPECT_THAT(caption_refusal("a {1"), ElementsAre("expr.syntax at column 3"));
  EXPECT_THAT(caption_refusal(std::string(4097, 'a')), ElementsAre("expr.too-long at column 1"));
}

TEST(Captions, AnyTextGivesATextOrOneError) {
  EXPECT_TRUE(rc::check([] {
    const auto pieces =
        rc::gen::element<std::string>("{", "}", "|", "'", "\\", "sky", ".rain", "[", "]", "??",
                                      "num", ":", "(", ")", "rand", "1", "+");
    std::string text = "{";
    for (const std::string& piece : *rc::gen::container<std::vector<std::string>>(pieces)) {
      text += piece;
      RC_ASSERT(caption_refusal(text + "}").size() <= 1U);
    }
  }));
}

}  // namespace
}  // namespace cantrip
