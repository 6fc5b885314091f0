// Aiming as a game does it: with a ground of its own, and no scene.

#include "aim/aim_controller.hpp"

#include <functional>
#include <memory>
#include <random>

#include <gmock/gmock.h>

#include "aim/stroke.hpp"
#include "core/level.hpp"
#include "draw/indicator.shared.h"

namespace cantrip {
namespace {

constexpr std::array aimed_shapes{CastShape::zone, CastShape::line,   CastShape::gate,
                                  CastShape::ring, CastShape::scribe, CastShape::stroke};

/// It rises one metre in four toward +Z.
class Hillside final : public Ground {
 public:
  GroundPoint under(dvec3 point) const override { return {{point.x, 0.25 * point.z, point.z}}; }
};

CastRules rules_of(CastShape shape) {
  return {.shape = shape, .range = 10.0F, .min_range = 3.0F};
}

MATCHER_P(is_at, place, "") {
  return glm::distance(arg, place) < 1e-5;
}

class GameAiming : public ::testing::Test {
 protected:
  AimChoice click() {
    const std::optional<AimChoice> pressed = aim.press();
    return pressed ? *pressed : aim.release().value();
  }

  /// Arms a stroke, presses at the first point and drags through the rest.
  void drag(std::initializer_list<dvec2> points) {
    aim.follow(on_level(*points.begin()));
    aim.arm(rules_of(CastShape::stroke));
    EXPECT_FALSE(aim.press());
    for (const dvec2 point : points) {
      aim.follow(on_level(point));
    }
  }

  const DrawList& drawn() {
    list.clear(dvec3(0.0));
    aim.draw(list);
    return list;
  }

  Indicator reach_rings() { return drawn().all<OnGround<ReachStyle>>().front().indicator; }

  Hillside hill;
  AimController aim{hill};
  DrawList list;
};

TEST_F(GameAiming, AFarCursorGivesTheGroundAtTheEdgeOfTheRange) {
  aim.set_caster({100.0, 0.0, 0.0});
  aim.follow({130.0, 7.0, 40.0});
  for (const CastShape shape : aimed_shapes) {
    aim.arm(rules_of(shape));
    EXPECT_THAT(aim.preview().value().target, is_at(dvec3(106.0, 2.0, 8.0)));
    const AimChoice choice = click();
    EXPECT_EQ(choice.refusal, std::nullopt);
    EXPECT_THAT(choice.target, is_at(dvec3(106.0, 2.0, 8.0)));
    EXPECT_EQ(choice.route.has_value(), shape == CastShape::stroke);
  }
}

TEST_F(GameAiming, EveryShapeIsRefusedInsideItsMinimumRangeAndAllowedOnIt) {
  for (const CastShape shape : aimed_shapes) {
    aim.arm(rules_of(shape));
    aim.follow({2.99, 0.0, 0.0});
    EXPECT_EQ(click().refusal, RangeFault::too_near);
    EXPECT_TRUE(aim.is_armed());
    aim.advance(1.0);
    EXPECT_EQ(reach_rings().refused, 1.0F);
    aim.follow({3.0, 0.0, 0.0});
    EXPECT_EQ(click().refusal, std::nullopt);
    EXPECT_EQ(reach_rings().refused, 0.0F);
  }
}

TEST_F(GameAiming, ABoostIsChosenAtTheCasterAndShowsNothing) {
  aim.set_caster({1.0, 0.5, 2.0});
  aim.arm(rules_of(CastShape::self));
  aim.advance(1.0);
  EXPECT_EQ(drawn().fingerprint(), DrawList().fingerprint());
  EXPECT_EQ(click().refusal, std::nullopt);
  EXPECT_EQ(click().target, dvec3(1.0, 0.5, 2.0));
}

TEST_F(GameAiming, ARayFindsTheSlopeAndOneAtTheSkyStillAimsThatWay) {
  // 9 - t = t / 4 at t = 7.2.
  EXPECT_TRUE(aim.follow_ray({2.0, 9.0, 0.0}, {0.0F, -3.0F, 3.0F}));
  EXPECT_THAT(aim.cursor(), is_at(dvec3(2.0, 1.8, 7.2)));
  aim.follow_ray({0.0, 2.0, 0.0}, {-1.0F, 0.5F, 0.0F});
  aim.arm(rules_of(CastShape::zone));
  EXPECT_THAT(click().target, is_at(dvec3(-10.0, 0.0, 0.0)));
}

TEST_F(GameAiming, ItStaysArmedUntilTheGameConfirmsAndThenFades) {
  EXPECT_FALSE(aim.press());
  aim.style().fade_time = 0.5F;
  aim.follow({5.0, 0.0, 0.0});
  aim.arm(rules_of(CastShape::zone));
  aim.advance(1.0);
  const float opacity = reach_rings().opacity;
  click();
  EXPECT_TRUE(aim.is_armed());

  aim.confirm();
  EXPECT_FALSE(aim.press());
  aim.follow({0.0, 0.0, 9.0});
  aim.advance(0.25);
  EXPECT_FLOAT_EQ(reach_rings().opacity, 0.5F * opacity);
  EXPECT_FLOAT_EQ(reach_rings().to_target, 5.0F);
  aim.advance(0.26);
  EXPECT_FALSE(aim.is_shown());
}

TEST_F(GameAiming, AStrokeGivesItsPathWithinRangeAndTheRouteThatWasShown) {
  drag({{1.0, 0.0}, {4.0, 4.0}, {30.0, 40.0}});
  const double shown_length = aim.preview().value().route->length();
  const AimChoice choice = aim.release().value();
  EXPECT_EQ(choice.refusal, std::nullopt);
  EXPECT_TRUE(choice.is_drawn);
  EXPECT_THAT(choice.path, ::testing::ElementsAre(is_at(dvec2(1.0, 0.0)), is_at(dvec2(4.0, 4.0)),
                                                  is_at(dvec2(6.0, 8.0))));
  EXPECT_THAT(choice.target, is_at(dvec3(6.0, 2.0, 8.0)));
  EXPECT_NEAR(choice.route.value().length(), shown_length, 1e-9);
}

TEST_F(GameAiming, AStrokeFadesWithAConfirmedCastAndIsDroppedWithoutOne) {
  drag({{4.0, 0.0}, {4.0, 6.0}});
  aim.advance(1.0);
  EXPECT_TRUE(aim.release());
  EXPECT_FALSE(aim.is_drawing());
  EXPECT_EQ(drawn().all<StrokePath>().front().drawn, 0.0F);
  aim.confirm();
  EXPECT_GT(drawn().all<StrokePath>().front().drawn, 5.0F);
}

TEST_F(GameAiming, AClickWithAStrokeCurvesGentlyToTheCursor) {
  drag({{0.0, 8.0}, {0.2, 8.0}});
  const AimChoice choice = aim.release().value();
  EXPECT_FALSE(choice.is_drawn);
  EXPECT_EQ(choice.path, gentle_curve(dvec2(0.0), {0.2, 8.0}));
}

TEST_F(GameAiming, AnEndlessStrokeKeepsToTheLimitAndToItsEnds) {
  drag({{5.0, 0.0}});
  for (int step = 1; step <= 5000; ++step) {
    aim.follow({5.0 * std::cos(0.1 * step), 0.0, 5.0 * std::sin(0.1 * step)});
    ASSERT_LE(aim.stroke().size(), most_stroke_points);
  }
  EXPECT_EQ(aim.stroke().front(), dvec2(5.0, 0.0));
  EXPECT_EQ(aim.stroke().back(), from_above(aim.cursor()));
}

TEST_F(GameAiming, TheRulesMayChangeOrBeDestroyedWhileArmed) {
  auto rules = std::make_unique<CastRules>(rules_of(CastShape::zone));
  aim.follow({50.0, 0.0, 0.0});
  aim.arm(*rules);
  aim.advance(1.0);
  const float opacity = reach_rings().opacity;
  rules->range = 20.0F;
  EXPECT_THAT(click().target, is_at(dvec3(10.0, 0.0, 0.0)));
  aim.set_rules(*rules);
  rules.reset();
  EXPECT_THAT(click().target, is_at(dvec3(20.0, 0.0, 0.0)));
  EXPECT_EQ(reach_rings().opacity, opacity);

  drag({{4.0, 0.0}, {4.0, 6.0}});
  aim.set_rules(rules_of(CastShape::line));
  EXPECT_FALSE(aim.release());
}

TEST_F(GameAiming, AnOriginShiftMovesAStrokeWithTheWorld) {
  drag({{4.0, 0.0}, {4.0, 6.0}});
  aim.shift({-1000.0, 0.0, 0.0});
  EXPECT_THAT(aim.release().value().path,
              ::testing::ElementsAre(dvec2(-996.0, 0.0), dvec2(-996.0, 6.0)));
}

TEST_F(GameAiming, InputThatIsNotFiniteChangesNothing) {
  drag({{4.0, 0.0}, {4.0, 6.0}});
  aim.advance(0.05);
  const std::uint64_t before = drawn().fingerprint();
  EXPECT_FALSE(aim.follow_ray({0.0, 5.0, 0.0}, vec3(0.0F)));
  for (const float bad : {infinity, -infinity, std::nanf("")}) {
    EXPECT_FALSE(aim.follow({bad, 0.0, 0.0}));
    EXPECT_FALSE(aim.follow_ray({0.0, bad, 0.0}, -up_axis));
    EXPECT_FALSE(aim.follow_ray({0.0, 5.0, 0.0}, {bad, -1.0F, 0.0F}));
    aim.set_caster({0.0, 0.0, bad});
    aim.shift({bad, 0.0, 0.0});
    aim.advance(bad);
  }
  EXPECT_EQ(drawn().fingerprint(), before);
}

TEST_F(GameAiming, AfterAnyCallsAChoiceIsInRangeAndAgreesWithItsPreview) {
  std::mt19937 random(1);
  const auto anywhere = [&] {
    const auto along = [&] { return static_cast<double>(random() % 1601) / 100.0 - 8.0; };
    return dvec3{along(), 0.0, along()};
  };
  const auto any_rules = [&] { return rules_of(aimed_shapes[random() % aimed_shapes.size()]); };
  dvec3 caster(0.0);
  std::optional<AimChoice> choice;
  const std::vector<std::function<void()>> calls{
      [&] { aim.arm(any_rules()); },
      [&] { aim.arm(rules_of(CastShape::stroke)); },
      [&] { aim.set_rules(any_rules()); },
      [&] { aim.set_caster(caster = anywhere()); },
      [&] { aim.follow(anywhere()); },
      [&] { aim.follow(caster + 0.3 * anywhere()); },
      [&] { choice = aim.press(); },
      [&] { choice = aim.release(); },
      [&] { random() % 2 == 0 ? aim.confirm() : aim.cancel(); },
      [&] { aim.advance(0.1); },
      [&] { drawn(); }};

  int refused = 0;
  int strokes = 0;
  for (int step = 0; step < 20'000; ++step) {
    const std::optional<AimedCast> preview = aim.preview();
    choice.reset();
    calls[random() % calls.size()]();
    if (!choice) {
      continue;
    }
    double reach = level_distance(caster, choice->target);
    for (const dvec2 point : choice->path) {
      reach = std::max(reach, level_distance(caster, on_level(point)));
    }
    ASSERT_LT(reach, 10.0 + 1e-9);
    ASSERT_EQ(choice->refusal.has_value(), reach < 3.0 - 1e-4);
    if (choice->is_drawn || choice->path.empty()) {
      ASSERT_THAT(choice->target, is_at(preview.value().target));
      ASSERT_EQ(choice->refusal.has_value(), preview->refused);
    }
    refused += choice->refusal ? 1 : 0;
    strokes += choice->is_drawn ? 1 : 0;
  }
  EXPECT_GT(refused, 20);
  EXPECT_GT(strokes, 20);
}

}  // namespace
}  // namespace cantrip
