#include <rapidcheck.h>

#include "core/level.hpp"
#include "in_scenario.hpp"
#include "scene/camera/journey.hpp"
#include "scene/trace.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;

/// Level ground, until something rises from it at z = 5.
class Obstacle final : public Ground {
 public:
  Obstacle(double height, double slope_degrees)
      : height_(height), gradient_(std::tan(glm::radians(slope_degrees))) {}

  GroundPoint under(dvec3 point) const override {
    if (point.z < 5.0) {
      return {{point.x, 0.0, point.z}};
    }
    return {{point.x, height_ + gradient_ * (point.z - 5.0), point.z},
            glm::normalize(vec3(0.0, 1.0, -gradient_))};
  }

 private:
  double height_;
  double gradient_;
};

const Mobility usual;

Journey walk_from_origin(const Ground& ground, vec3 wish) {
  Viewer start{.mode = CameraMode::walk};
  stand(start, usual, ground);
  Journey journey;
  journey.restart(start, usual, {&ground, [](Ticks) {}});
  journey.add(0, {.kind = Steering::Kind::move, .wish = wish});
  return journey;
}

dvec3 feet_at(Journey& journey, double seconds) {
  journey.seek(to_ticks(seconds));
  return journey.viewer().eye - dvec3(0.0, usual.eye_height, 0.0);
}

dvec3 feet_after(const Ground& ground, vec3 wish, double seconds) {
  Journey journey = walk_from_origin(ground, wish);
  return feet_at(journey, seconds);
}

constexpr vec3 straight_on{0.0F, 0.0F, 1.0F};

TEST(Walker, ClimbsAStepAndIsStoppedByAWall) {
  const dvec3 over = feet_after(Obstacle(0.5, 0.0), straight_on, 4.0);
  EXPECT_NEAR(over.y, 0.5, 1e-6);
  EXPECT_NEAR(over.z, 4.0 * usual.walk_speed, 0.4);
  const dvec3 stopped = feet_after(Obstacle(0.6, 0.0), straight_on, 4.0);
  EXPECT_NEAR(stopped.y, 0.0, 1e-6);
  EXPECT_NEAR(stopped.z, 5.0 - usual.radius, 0.05);
}

TEST(Walker, SlidesAlongAWallThatItMeetsAtAnAngle) {
  const dvec3 feet = feet_after(Obstacle(3.0, 0.0), {1.0F, 0.0F, 1.0F}, 10.0);
  EXPECT_NEAR(feet.z, 5.0 - usual.radius, 0.06);
  EXPECT_LT(feet.x, -0.9 * 10.0 * usual.walk_speed / std::numbers::sqrt2);
}

TEST(Walker, ClimbsASlopeOnlyUpToItsLimitEvenByJumping) {
  EXPECT_GT(feet_after(Obstacle(0.0, 45.0), straight_on, 4.0).y, 10.0);
  const Obstacle cliff(0.0, 55.0);
  Journey journey = walk_from_origin(cliff, straight_on);
  for (int attempt = 0; attempt < 100; ++attempt) {
    journey.add(to_ticks(0.1 * attempt), {.kind = Steering::Kind::jump});
  }
  EXPECT_LT(feet_at(journey, 10.0).y, usual.jump_height + 0.3);
}

TEST(Walker, SlidesDownASlopeThatItIsPutOn) {
  const Obstacle cliff(0.0, 70.0);
  Journey journey = walk_from_origin(cliff, vec3(0.0F));
  journey.add(0, {.kind = Steering::Kind::place, .shot = {{0.0, 99.0, 10.0}, {0.0, 99.0, 11.0}}});
  EXPECT_NEAR(feet_at(journey, 9.0).y, 0.0, 1e-6);
}

TEST(Walker, AJumpIsAParabolaOfItsHeightAndClearsAWall) {
  const Obstacle wall(0.9, 0.0);
  Journey still = walk_from_origin(wall, vec3(0.0F));
  still.add(to_ticks(1.003), {.kind = Steering::Kind::jump});
  const double rise_seconds = std::sqrt(2.0 * usual.jump_height / walker_gravity);
  EXPECT_NEAR(feet_at(still, 1.003 + rise_seconds).y, usual.jump_height, 1e-4);
  EXPECT_NEAR(feet_at(still, 1.003 + 1.5 * rise_seconds).y, 0.75 * usual.jump_height, 1e-4);
  EXPECT_NEAR(feet_at(still, 3.0).y, 0.0, 1e-6);

  Journey moving = walk_from_origin(wall, straight_on);
  moving.add(to_ticks(0.85), {.kind = Steering::Kind::jump});
  EXPECT_NEAR(feet_at(moving, 3.0).y, 0.9, 1e-6);
}

TEST(Walker, FallsOffALedgeAndTellsOfTheLanding) {
  const Obstacle pit(-5.0, 0.0);
  Journey journey = walk_from_origin(pit, straight_on);
  EXPECT_NEAR(feet_at(journey, 4.0).y, -5.0, 1e-6);
  std::vector<SceneEvent> events;
  journey.tell(0, to_ticks(4.0), events);
  const auto landing = std::ranges::find(events, "land", &SceneEvent::name);
  ASSERT_NE(landing, events.end());
  EXPECT_NEAR(number_of(landing->fields.at(0).value), std::sqrt(2.0 * walker_gravity * 5.0), 0.1);
}

TEST(Walker, AnySteeringEndsInOnePlaceWhateverWasSoughtBefore) {
  const Obstacle ground(0.3, 20.0);
  EXPECT_TRUE(rc::check([&] {
    const auto share = [] { return static_cast<float>(*rc::gen::inRange(-100, 100)) / 100.0F; };
    const auto moment = [] { return *rc::gen::inRange<Ticks>(0, 3 * ticks_per_second); };
    Journey direct = walk_from_origin(ground, straight_on);
    Journey scrubbed = direct;
    for (int count = 0; count < 8; ++count) {
      const Steering steering{.kind = static_cast<Steering::Kind>(*rc::gen::inRange(0, 4)),
                              .mode = share() > 0.0F ? CameraMode::fly : CameraMode::walk,
                              .wish = {share(), share(), share()},
                              .bearing = {180.0F * share(), 80.0F * share()}};
      const Ticks time = moment();
      direct.add(time, steering);
      scrubbed.seek(moment());
      scrubbed.add(time, steering);
    }
    RC_ASSERT(feet_at(direct, 3.1) == feet_at(scrubbed, 3.1));
    RC_ASSERT(direct.viewer().eye.y > ground.under(direct.viewer().eye).position.y);
  }));
}

using Viewing = InScenario;

dvec3 eye_at(Scene& scene, double seconds) {
  return frame_at(scene, seconds).settings.camera.placement.position;
}

TEST_F(Viewing, AReplayedWalkEndsInOnePlaceAtTenAndAt240FramesASecond) {
  use_entities(
      R"({"type": "terrain", "size": 400, "resolution": 64}, {"type": "hills", "amplitude": 25, "scale": 120},
      {"type": "camera", "mode": "walk", "pos": [0, 2, 0], "look": [0, 2, 9], "onGround": true})");
  use_take(
      R"({"t": 0.113, "move": [0, 1]}, {"t": 1.271, "look": [70, -10]}, {"t": 2.04, "jump": true},
      {"t": 2.517, "move": [1, 0, 1], "run": true}, {"t": 4.33, "look": [-150, 5]})");
  const auto end_at_rate = [&](int rate) {
    const auto scene = load();
    for (int frame = 0; frame < 6 * rate; ++frame) {
      scene->seek(frame * ticks_per_second / rate);
    }
    return std::pair(eye_at(*scene, 6.0), ask_number(*scene, 6.0, "camera.agl"));
  };
  const auto [eye, above_ground] = end_at_rate(10);
  EXPECT_EQ(eye, end_at_rate(240).first);
  EXPECT_GT(level_distance(eye, dvec3(0.0)), 5.0);
  EXPECT_NEAR(above_ground, usual.eye_height, 0.1);
}

TEST_F(Viewing, AFlightGoesWhereItLooksAndStaysOutOfTheGround) {
  const auto scene = load_with(
      R"({"type": "stage"}, {"type": "camera", "pos": [0, 50, 0], "look": [9, 50, 0], "speed": 10})",
      R"({"t": 0, "move": [0, 0, 1]}, {"t": 2, "move": [0, 0, 0]},
      {"t": 5, "look": [90, -80]}, {"t": 5, "speed": 100}, {"t": 5, "move": [0, 0, 1]})");
  EXPECT_LT(glm::distance(eye_at(*scene, 5.0), dvec3(20, 50, 0)), 0.01);
  EXPECT_NEAR(eye_at(*scene, 9.0).y, 0.5, 1e-6);
}

TEST_F(Viewing, AChangeOfModeGoesOnFromWhereTheCameraWas) {
  const auto scene =
      load_with(R"({"type": "stage"}, {"type": "caster"})",
                R"({"t": 1, "mode": "fly"}, {"t": 2, "mode": "walk"}, {"t": 3, "mode": "cast"})");
  const dvec3 orbiting = eye_at(*scene, 0.5);
  EXPECT_LT(glm::distance(eye_at(*scene, 1.5), orbiting), 1e-9);
  EXPECT_LT(glm::distance(eye_at(*scene, 2.5), dvec3(orbiting.x, usual.eye_height, orbiting.z)),
            1e-6);
  EXPECT_EQ(eye_at(*scene, 3.5), orbiting);
}

TEST_F(Viewing, TheCasterCanBeBroughtToWhereTheCameraLooksAndCastThere) {
  const auto scene = load_with(
      R"({"type": "stage"}, {"type": "camera", "pos": [100, 10, 0], "look": [110, 0, 0]})",
      R"({"t": 1, "caster": true}, {"t": 2, "cast": "beacon", "at": [115, 0]}, {"t": 3, "caster": false})");
  EXPECT_TRUE(report.warnings.empty());
  EXPECT_EQ(frame_at(*scene, 0.5).list.models.size(), 0U);
  EXPECT_EQ(frame_at(*scene, 2.5).list.models.size(), 1U);
  EXPECT_LT(glm::distance(scene->standing_place(), dvec3(110, 0, 0)), 0.01);
  EXPECT_EQ(ask(*scene, 2.5, "camera.mode + fx.casts"), Datum("cast1"));
  EXPECT_EQ(ask(*scene, 3.5, "camera.mode + character.present"), Datum("flyfalse"));
}

TEST_F(Viewing, ATakeHappensAsItWasRecordedFromWhereverItIsSeen) {
  setup.view = "far";
  const auto scene =
      load_with(R"({"type": "stage"}, {"type": "camera", "pos": [100, 10, 0], "look": [110, 0, 0]},
      {"type": "view", "name": "far", "pos": [0, 9, 0], "look": [0, 0, 9]})",
                R"({"t": 1, "mode": "cast"})");
  EXPECT_EQ(eye_at(*scene, 2.0), dvec3(0, 9, 0));
  EXPECT_LT(glm::distance(scene->standing_place(), dvec3(110, 0, 0)), 0.01);
}

TEST_F(Viewing, AWalkerMeetsGroundThatALinkRaisesWhateverTimesAreSought) {
  const auto played = load_with(
      R"({"type": "stage"}, {"type": "camera", "mode": "walk", "pos": [0, 2, -9], "look": [0, 2, 0], "stepHeight": 0.1},
      {"type": "link", "to": "stage.kind", "value": "time < 1 ? 'dark' : 'uneven'"})",
      R"({"t": 0, "move": [0, 1]})");
  for (int frame = 0; frame < 60; ++frame) {
    played->seek(to_ticks(0.1 * frame));
  }
  EXPECT_EQ(eye_at(*played, 6.0), eye_at(*load(), 6.0));
  EXPECT_LT(eye_at(*played, 6.0).z, 10.0);
}

TEST_F(Viewing, AFileThatIsIncludedTwiceKeepsBothOfItsViewsAndLendsItsCamera) {
  folder.write(
      "isle.json",
      scenario_text(R"({"type": "terrain", "resolution": 8}, {"type": "camera", "speed": 7},
      {"type": "view", "name": "a", "follow": "caster"})"));
  const auto scene = load_with(R"({"type": "include", "scenario": "isle", "as": "x"},
      {"type": "include", "scenario": "isle", "as": "y"}, {"type": "camera", "from": ["z", "y"]})",
                               R"({"t": 0, "move": [0, 1, 0]})");
  EXPECT_EQ(scene->views()[0].name + ", " + scene->views()[1].name, "a, y/a");
  EXPECT_EQ(ask(*scene, 9.0, "focus + camera.speed"), Datum("y7"));
}

TEST_F(Viewing, AWorldOnAStampKeepsItsBearingAndItsPageMeansItsOwnView) {
  folder.write(
      "isle.json",
      scenario_text(
          R"({"type": "terrain", "resolution": 8}, {"type": "clearing", "id": "lea", "pos": [0, 100]},
      {"type": "view", "name": "v", "pos": [0, 9, 0], "look": [0, 9, 1]}, {"type": "handheld.page", "title": "P",
       "sections": [{"cells": [{"type": "action", "title": "Go", "view": "v"}]}]})"));
  const auto scene = load_with(
      R"({"type": "include", "scenario": "isle", "as": "a", "skip": "handheld.*"},
      {"type": "include", "scenario": "isle", "as": "b", "root": {"layer": {"transform": {"anchor": "a:lea", "offset": [500, 0, 0]}}}})",
      R"({"t": 1, "handheld": true}, {"t": 2, "handheld": {"tap": "P"}}, {"t": 3, "handheld": {"tap": "Go"}})");
  EXPECT_LT(glm::distance(eye_at(*scene, 4.0), dvec3(500, 9, 100)), 1e-3);
}

TEST_F(Viewing, AnIncludedWorldTakesItsViewsItsCameraAndItsCasterAlong) {
  folder.write("yard.json", scenario_text(R"({"type": "stage"}, {"type": "caster", "pos": [0, 2]},
      {"type": "view", "name": "a", "pos": [0, 3, -5], "look": [0, 0, 0]}, {"type": "camera", "pos": [0, 4, -6], "look": [0, 0, 0]})"));
  setup.casts = {{.id = "beacon", .is_from_caster = true}};
  const auto scene = load_with(R"({"type": "include", "scenario": "yard.json",
      "root": {"layer": {"transform": {"offset": [100, 20, 0], "yaw": 90}}}})",
                               R"({"t": 1, "view": "A"})");
  EXPECT_LT(glm::distance(eye_at(*scene, 0.0), dvec3(94, 24, 0)), 1e-4);
  EXPECT_LT(glm::distance(eye_at(*scene, 1.0), dvec3(95, 23, 0)), 1e-4);
  EXPECT_LT(glm::distance(scene->standing_place(), dvec3(102, 20, 0)), 1e-4);
  EXPECT_LT(glm::distance(*Tracer(*scene).advance_to(0).at(0).position, dvec3(110, 20, 0)), 1e-4);
}

TEST_F(Viewing, AViewFollowsTheCasterUntilTheViewerMoves) {
  const auto scene = load_with(
      R"({"type": "stage"}, {"type": "caster"}, {"type": "camera"},
      {"type": "view", "name": "Behind {label}", "follow": "caster", "pos": [0, 1, -4], "look": [0, 0, 0]})",
      R"({"t": 0, "view": "Behind Caster"}, {"t": 0, "walk": [0, 1]}, {"t": 5, "look": [0, 0]})");
  const dvec3 eye = eye_at(*scene, 5.0);
  EXPECT_LT(glm::distance(eye, scene->standing_place() + dvec3(0, 2, -4)), 1e-5);
  EXPECT_GT(eye.z, 0.0);
  EXPECT_EQ(eye_at(*scene, 9.0), eye);
}

TEST_F(Viewing, EachGivesAViewOfEveryMember) {
  const auto scene = load_with(R"({"type": "terrain", "size": 900, "resolution": 32},
      {"type": "mountain", "label": "East", "pos": [300, 0], "radius": 90, "height": 50},
      {"type": "mountain", "id": "west", "pos": [-300, 0], "radius": 90, "height": 50},
      {"type": "view", "name": "Over {label}", "follow": "mountain", "each": true, "pos": [0, 80, 1], "look": [0, 0, 0]})");
  ASSERT_EQ(scene->views().size(), 2U);
  EXPECT_EQ(scene->views()[0].name + ", " + scene->views()[1].name, "Over East, Over west");
  EXPECT_NEAR(scene->views()[1].shot.eye.x, -300.0, 45.0);
  EXPECT_THAT(errors_with(R"({"type": "view", "name": "a", "follow": "bus"},
      {"type": "view", "name": "b", "follow": "caster", "spot": "door"})"),
              ElementsAre(has_id("view.unknown-entity"), has_id("view.unknown-spot")));
}

TEST_F(Viewing, FootstepsAndUseAreTracedAlikeInStepsOfAnySize) {
  const auto scene = load_with(R"({"type": "stage"}, {"type": "camera", "mode": "walk"})",
                               R"({"t": 0, "move": [0, 1]}, {"t": 1.5, "use": true})");
  const auto told_at_rate = [&](int rate) {
    Tracer tracer(*scene);
    std::vector<std::pair<Ticks, std::string>> told;
    for (int frame = 0; frame <= 3 * rate; ++frame) {
      for (const TraceEvent& event : tracer.advance_to(frame * ticks_per_second / rate)) {
        told.emplace_back(event.time, event.told.name);
      }
    }
    return told;
  };
  const auto told = told_at_rate(1);
  EXPECT_EQ(told, told_at_rate(50));
  EXPECT_THAT(told, ::testing::Contains(std::pair(to_ticks(1.5), std::string("use"))));
  EXPECT_GE(told.size(), 7U);
}

}  // namespace
}  // namespace cantrip::test
