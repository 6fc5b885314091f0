// Dismissal, holding, the `ending` variable, gains and routes.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "fx/probe_layer.hpp"

namespace cantrip::test {
namespace {

/// Its front lands after 0.5 s.
constexpr const char* brief_ability = R"("duration": 3, "cast": {"speed": 16})";

PlayedEffect ending_probe(const std::string& layer, const std::string& effect = brief_ability) {
  return {one_probe(layer, effect), probe_types()};
}

void dismiss_at(PlayedEffect& played, double seconds) {
  played.instance.dismissal = played.instance.start + to_ticks(seconds);
}

double seconds_to_ending(const PlayedEffect& played) {
  return to_seconds(played.effect.ending_of(played.instance) - played.instance.start);
}

double seconds_to_end(const PlayedEffect& played) {
  return to_seconds(played.effect.end_of(played.instance) - played.instance.start);
}

bool is_drawn(PlayedEffect& played, double seconds) {
  return !played.at(seconds).all<Seen>().empty();
}

TEST(Ending, ADismissalCutsEmissionAndTheTailPlaysOn) {
  PlayedEffect played = ending_probe(R"("start": 0.25, "linger": 0.5)");
  dismiss_at(played, 1.0);
  EXPECT_EQ(seen_at(played, 1.499).duration_ticks, to_ticks(0.75));
  EXPECT_FALSE(is_drawn(played, 1.5));
  EXPECT_EQ(seconds_to_ending(played), 1.0);
  EXPECT_EQ(seconds_to_end(played), 1.5);
}

TEST(Ending, ADismissalWaitsForTheFrontAndNeverLengthensACast) {
  PlayedEffect played = ending_probe("");
  dismiss_at(played, 0.1);
  EXPECT_EQ(seconds_to_ending(played), 0.5);
  dismiss_at(played, 9.0);
  EXPECT_EQ(seconds_to_ending(played), 3.0);
}

TEST(Ending, ALayerThatHadNotStartedNeverDoes) {
  PlayedEffect played = ending_probe(R"("start": 2, "linger": 5)");
  dismiss_at(played, 1.0);
  EXPECT_FALSE(is_drawn(played, 2.5));
  EXPECT_EQ(seconds_to_end(played), 1.0);
}

TEST(Ending, AHeldCastOutlastsItsDurationUntilItIsDismissed) {
  PlayedEffect played = ending_probe("");
  played.instance.held = true;
  EXPECT_TRUE(is_drawn(played, 1e6));
  dismiss_at(played, 60.0);
  EXPECT_EQ(seconds_to_end(played), 60.0);
}

TEST(Ending, ALayerThatStartsAtTheEndingRunsItsOwnCourse) {
  PlayedEffect played = ending_probe(R"("start": "ending + 0.25", "duration": 2)");
  EXPECT_FALSE(is_drawn(played, 3.2));
  EXPECT_EQ(seen_at(played, 3.5).age, 0.25);
  dismiss_at(played, 1.0);
  EXPECT_EQ(seen_at(played, 3.0).age, 1.75);
  EXPECT_EQ(seconds_to_end(played), 3.25);
}

TEST(Ending, AParamCalledBeatOrEndingIsStillTheFilesOwn) {
  PlayedEffect played = ending_probe(R"("start": "ending", "rate": "beat")",
                                     R"("duration": 3, "params": {"beat": 7, "ending": 1})");
  EXPECT_EQ(seen_at(played, 1.5).age, 0.5);
  EXPECT_EQ(seen_at(played, 1.5).values.rate, 7.0F);
  EXPECT_EQ(seen_at(played, 1.5).duration_ticks, to_ticks(2.0));
}

struct Gained {
  float glow = 2.0F;
  int pieces = 5;
  Range spread{1.0F, 3.0F};
  float plain = 2.0F;
};

Fields fields(Tag<Gained> /*tag*/) {
  return Fields{
      field(&Gained::glow, "glow", "Light").range(0, 10).scales_with(Gain::glow),
      field(&Gained::pieces, "pieces", "Count").range(0, 100).scales_with(Gain::particles),
      field(&Gained::spread, "spread", "Scatter").range(0, 100).scales_with(Gain::noise),
      field(&Gained::plain, "plain", "Size").range(0, 100),
  };
}

void draw(const Gained& values, const LayerFrame& /*frame*/, DrawList& out) {
  out.add(values);
}

TEST(Gains, ScaleOnlyTheFieldsThatAnswerToThemAndKeepThoseInRange) {
  const std::array types{layer_type<Gained>("gained")};
  PlayedEffect played(R"("layers": [{"id": "a", "type": "gained", "glow": "1 + age"}])", types);
  played.effect.set_gains({.glow = 3.0F, .noise = 0.5F, .particles = 1.4F});
  const Gained gained = played.at(1.0).all<Gained>()[0];
  EXPECT_EQ(gained.glow, 6.0F);
  EXPECT_EQ(gained.pieces, 7);
  EXPECT_EQ(gained.spread, (Range{0.5F, 1.5F}));
  EXPECT_EQ(gained.plain, 2.0F);
  EXPECT_EQ(played.at(4.0).all<Gained>()[0].glow, 10.0F);
  EXPECT_EQ(std::get<int>(played.parameter("e.a.pieces").get()), 5);
}

TEST(Gains, SpeedShortensTheFlightAndNotTheWindup) {
  PlayedEffect played = ending_probe("", R"("cast": {"speed": 16, "windup": 0.25})");
  played.effect.set_gains({.speed = 2.0F});
  EXPECT_EQ(played.effect.geometry(played.instance).impact, 0.5);
}

/// From 1 to 40 points within 20 m, on a grid so coarse that some repeat.
std::vector<dvec2> any_stroke() {
  const auto coordinate = rc::gen::resize(100, rc::gen::inRange(-5, 6));
  std::vector<dvec2> stroke(*rc::gen::inRange(1, 41));
  for (dvec2& point : stroke) {
    point.x = *coordinate * 4.0;
    point.y = *coordinate * 4.0;
  }
  return stroke;
}

RC_GTEST_PROP(Routes, RunFromTheCasterToTheStrokesEndByNoLongerAWay, ()) {
  const dvec2 caster(4.0, -8.0);
  const std::vector<dvec2> stroke = any_stroke();
  const Route route(caster, stroke);
  double drawn = glm::distance(caster, stroke.front());
  for (std::size_t point = 1; point < stroke.size(); ++point) {
    drawn += glm::distance(stroke[point - 1], stroke[point]);
  }
  RC_ASSERT(route.point_at(-1.0) == caster);
  RC_ASSERT(glm::distance(route.point_at(route.length() + 1.0), stroke.back()) < 1e-9);
  RC_ASSERT(route.length() <= drawn + 1e-9);
  RC_ASSERT(route.length() >= glm::distance(caster, stroke.back()) - 1e-9);
  RC_ASSERT(route.lead() <= route.length());
}

RC_GTEST_PROP(Routes, HaveNoJumpAndAlwaysAHeading, ()) {
  const Route route(dvec2(0.0), any_stroke());
  const double step = route.length() / 200.0;
  for (int index = 0; index < 200; ++index) {
    const double metres = index * step;
    RC_ASSERT(glm::distance(route.point_at(metres), route.point_at(metres + step)) <= step * 1.1);
    RC_ASSERT(std::abs(glm::length(route.heading_at(metres)) - 1.0F) < 1e-5F);
  }
}

TEST(Routes, KeepACircleAndSmoothAwayATremor) {
  constexpr double radius = 5.0;
  std::vector<dvec2> circle;
  for (int step = 0; step <= 200; ++step) {
    const double angle = std::numbers::pi * step / 100.0;
    const double tremor = step % 200 == 0 ? 0.0 : 0.03 * (step % 2 == 0 ? 1.0 : -1.0);
    circle.push_back((radius + tremor) * dvec2(std::sin(angle), std::cos(angle)));
  }
  const Route route(circle.front(), circle);
  EXPECT_NEAR(route.length(), 2.0 * std::numbers::pi * radius, 0.2);
  EXPECT_LT(glm::distance(route.point_at(route.length() / 4.0), dvec2(radius, 0.0)), 0.05);
  EXPECT_LT(glm::distance(route.heading_at(route.length() / 4.0), vec2(0.0F, -1.0F)), 0.03F);
}

}  // namespace
}  // namespace cantrip::test
