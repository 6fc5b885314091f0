// Aiming, boosts and walking, with no window and no GPU.

#include <gmock/gmock.h>

#include "draw/indicator.shared.h"
#include "editor/ability_order.hpp"
#include "editor/aim_control.hpp"
#include "editor/boost_control.hpp"
#include "editor/walk_control.hpp"
#include "support/files.hpp"

#include <fmt/core.h>

namespace cantrip {
namespace {

constexpr std::array probe_shapes{"self", "stroke", "scribe", "ring", "gate", "line", "zone"};

/// The scene has an ability of each shape, which lasts two seconds.
class Controls : public ::testing::Test {
 protected:
  SceneSetup make_setup() const {
    SceneSetup made;
    for (const std::string_view shape : probe_shapes) {
      const char* limits = shape == "self" ? "" : R"("range": 12, "minRange": 3,)";
      made.effects.push_back(
          folder.write(fmt::format("{}.effect.json", shape), fmt::format(R"({{
        "format": "cantrip.effect/1", "id": "{0}Probe", "duration": 2,
        "cast": {{ "shape": "{0}", {1} "cooldown": 0 }},
        "layers": [{{ "id": "glow", "type": "light" }}]
      }})",
                                                                         shape, limits)));
    }
    return made;
  }

  uint probe(std::string_view shape) const {
    const auto all = scene.abilities();
    return std::ranges::find(all, fmt::format("{}Probe", shape), &Effect::id) - all.begin();
  }

  void play(double seconds) {
    session.advance(seconds);
    aim.advance(seconds);
    boosts.advance(seconds);
  }

  test::ScratchFolder folder;
  SceneSetup setup = make_setup();
  Report report;
  Scene scene{setup, report};
  Recording recording{setup, scene};
  Session session{scene, &recording};
  AimControl aim{session};
  BoostControl boosts{session};
  WalkControl walk{session};
  Key key = character_key('J');
};

TEST_F(Controls, EveryShapeIsRefusedInsideItsMinimumRangeAndStaysArmed) {
  const auto click = [&] {
    const std::optional<std::string> refusal = aim.press();
    return refusal ? refusal : aim.release();
  };
  for (const std::string_view shape : std::span(probe_shapes).subspan(1)) {
    aim.arm(probe(shape), {0.0, 0.0, 2.0});
    EXPECT_THAT(click(), ::testing::Optional(::testing::HasSubstr("Too close"))) << shape;
    EXPECT_EQ(aim.armed(), probe(shape));
    aim.follow({0.0, 0.0, 50.0});
    EXPECT_EQ(click(), std::nullopt) << shape;
    EXPECT_TRUE(session.is_running(probe(shape))) << shape;
    EXPECT_EQ(aim.armed(), std::nullopt);
  }
}

TEST_F(Controls, AStrokeIsDrawnWhilePausedAndCastAlongItsPathOnRelease) {
  session.set_paused(true);
  aim.arm(probe("stroke"), {-4.0, 0.0, 4.0});
  EXPECT_EQ(aim.press(), std::nullopt);
  aim.follow({-4.0, 0.0, 9.0});
  aim.follow({30.0, 0.0, 40.0});
  play(1.0);
  Frame frame;
  session.evaluate(frame);
  aim.draw(frame);
  EXPECT_LT(glm::distance(frame.list.all<StrokePath>().front().tip, vec2(7.2F, 9.6F)), 1e-3F);
  EXPECT_FALSE(session.is_running(probe("stroke")));

  EXPECT_EQ(aim.release(), std::nullopt);
  EXPECT_TRUE(session.is_running(probe("stroke")));
  EXPECT_THAT(recording.text(), ::testing::ContainsRegex("\"cast\".*\"path\".*-4, ?9.*7.2, ?9.6"));
}

TEST_F(Controls, ATapRunsABoostForItsDurationHoweverSlowTheFrameAndASecondTapEndsIt) {
  EXPECT_EQ(boosts.press(probe("self"), key), std::nullopt);
  play(0.5);
  boosts.release(key);
  play(1.0);
  EXPECT_TRUE(session.is_running(probe("self")));
  play(1.0);
  EXPECT_FALSE(session.is_running(probe("self")));

  EXPECT_EQ(boosts.press(probe("self"), key), std::nullopt);
  boosts.release(key);
  play(0.5);
  EXPECT_EQ(boosts.press(probe("self"), key), std::nullopt);
  EXPECT_FALSE(session.is_running(probe("self")));
}

TEST_F(Controls, AHeldKeyKeepsABoostBeyondItsDurationUntilItIsReleased) {
  EXPECT_EQ(boosts.press(probe("self"), key), std::nullopt);
  for (int frame = 0; frame < 50; ++frame) {
    play(0.1);
  }
  boosts.release(character_key('L'));
  EXPECT_TRUE(session.is_running(probe("self")));
  boosts.release(key);
  EXPECT_FALSE(session.is_running(probe("self")));
}

TEST_F(Controls, WalkingFollowsTheCameraAndStopsWithTheKeys) {
  const Camera looking_east{.placement = look_at({-9.0, 5.0, 0.0}, dvec3(0.0))};
  const auto way_of = [&](KeyAction action) {
    const dvec3 from = scene.standing_place();
    walk.press(action, key);
    walk.steer(looking_east);
    play(1.0);
    walk.release(key);
    walk.steer(looking_east);
    play(2.0);
    return glm::normalize(scene.standing_place() - from);
  };
  EXPECT_LT(glm::distance(way_of(KeyAction::walk_forward), dvec3(1.0, 0.0, 0.0)), 1e-3);
  EXPECT_LT(glm::distance(way_of(KeyAction::walk_right), dvec3(0.0, 0.0, 1.0)), 1e-3);
  const dvec3 stopped = scene.standing_place();
  play(1.0);
  EXPECT_LT(glm::distance(scene.standing_place(), stopped), 1e-3);
}

TEST_F(Controls, AbilitiesAreListedByShapeWithBoostsBeforeStrokes) {
  std::vector<std::string> ids;
  for (const uint index : listing_order(scene.abilities())) {
    if (scene.abilities()[index]->id().ends_with("Probe")) {
      ids.push_back(scene.abilities()[index]->id());
    }
  }
  EXPECT_THAT(ids, ::testing::ElementsAre("zoneProbe", "lineProbe", "gateProbe", "ringProbe",
                                          "scribeProbe", "selfProbe", "strokeProbe"));
}

}  // namespace
}  // namespace cantrip
