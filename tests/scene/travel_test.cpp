// Walking and riding.

#include "anim/gait.hpp"
#include "anim/rig.hpp"
#include "arena.hpp"
#include "assets/figure/figure.hpp"
#include "assets/model_names.hpp"

namespace cantrip::test {
namespace {

using Walking = Arena;
using Riding = Arena;

constexpr double walk_speed = 1.3;

dvec3 joint_at(Scene& scene, double seconds, std::string_view name) {
  const Frame frame = frame_at(scene, seconds);
  const ModelDraw& draw = frame.list.models.at(0);
  const mat4& node = frame.list.node_transforms.at(draw.first_node + find_node(*draw.model, name));
  return dvec3(draw.local_from_model * node[3]) + frame.list.origin;
}

/// One of the figure's own axes: 1 is its up, and 2 its forward.
vec3 axis_at(Scene& scene, double seconds, int axis) {
  return glm::normalize(vec3(frame_at(scene, seconds).list.models.at(0).local_from_model[axis]));
}

/// The slowest that the left foot moves over the ground in a second, which holds a whole step.
double slowest_foot_speed(Scene& scene, double from) {
  constexpr double step = 0.04;
  double slowest = infinity;
  for (int index = 0; index < 25; ++index) {
    const double seconds = from + index * step;
    const dvec3 moved =
        joint_at(scene, seconds + step, "foot.l") - joint_at(scene, seconds, "foot.l");
    slowest = std::min(slowest, glm::length(moved) / step);
  }
  return slowest;
}

TEST_F(Walking, CoversItsSpeedTimesItsTimeAndEasesAtBothEnds) {
  use_take(R"({"t": 1, "walk": [30, 40]}, {"t": 11, "walk": [0, 0]})");
  const auto scene = load();
  const auto speed_at = [&](double seconds) {
    return glm::distance(place_at(*scene, seconds + 0.001), place_at(*scene, seconds)) / 0.001;
  };
  EXPECT_LT(speed_at(1.0), 0.01);
  EXPECT_NEAR(speed_at(5.0), walk_speed, 1e-5);
  EXPECT_NEAR(speed_at(11.0), walk_speed, 0.01);
  EXPECT_EQ(place_at(*scene, 15.0), place_at(*scene, 1e6));
  EXPECT_LT(glm::distance(place_at(*scene, 15.0), dvec3(0.6, 0, 0.8) * walk_speed * 10.0), 1e-5);
  EXPECT_LT(glm::distance(axis_at(*scene, 15.0, 2), vec3(0.6F, 0.0F, 0.8F)), 1e-5F);
}

TEST_F(Walking, IsTheSameWhenItsWishIsRenewedInEveryFrame) {
  const auto once = load();
  const auto often = load();
  once->walk(0, {-1, 0});
  for (int frame = 0; frame < 20; ++frame) {
    often->walk(to_ticks(frame / 100.0), {-1, 0});
  }
  EXPECT_LT(glm::distance(place_at(*often, 0.2), place_at(*once, 0.2)), 1e-6);
  EXPECT_LT(glm::distance(axis_at(*often, 0.2, 2), axis_at(*once, 0.2, 2)), 1e-4F);
}

TEST_F(Walking, ChangesSpeedOnlyFromTheEditOn) {
  use_take(R"({"t": 0, "walk": [1, 0]}, {"t": 10, "set": "character.walkSpeed", "value": 3},
              {"t": 20, "walk": [0, 0]})");
  EXPECT_NEAR(place_at(*load(), 30.0).x, walk_speed * 10.0 + 30.0, 1e-4);
}

TEST_F(Walking, PlantsItsFeetAtAnySizeAndPaceEvenWhileItCasts) {
  use_take(R"({"t": 0, "walk": [1, 0]}, {"t": 4, "cast": "bolt"}, {"t": 6, "walk": [0, 0.5]})");
  for (const char* height : {"1.8", "2.6"}) {
    setup.sets = {{"character.height", height}};
    const auto scene = load();
    EXPECT_LT(slowest_foot_speed(*scene, 2.0), 0.03 * walk_speed) << height;
    EXPECT_LT(slowest_foot_speed(*scene, 4.1), 0.03 * walk_speed) << height;
    EXPECT_LT(slowest_foot_speed(*scene, 8.0), 0.1 * walk_speed) << height;
  }
}

TEST_F(Walking, MovesWhereRangesCountFromAndWhatABoostHangsOn) {
  use_take(R"({"t": 0, "hold": "vigor"}, {"t": 0, "walk": [0, 1]}, {"t": 10, "walk": [0, 0]},
              {"t": 15, "cast": "bolt", "at": [0, 0]}, {"t": 15, "cast": "bolt", "at": [0, 24]})");
  const auto scene = load();
  EXPECT_THAT(report.warnings, ::testing::ElementsAre(says("13 m is beyond")));
  EXPECT_NEAR(lights_of(*scene, 14.0, vigor_light).at(0).z, 13.0, 1e-3);
  EXPECT_NEAR(scene->within_range(ability_index(*scene, "bolt"), {0, 0, 99}).z, 25.0, 1e-3);
}

TEST_F(Walking, IsFollowedByTheCameraWithNoJolt) {
  use_take(R"({"t": 0, "walk": [1, 0]}, {"t": 2, "walk": [0, 0]})");
  const auto scene = load();
  const auto eye = [&](double seconds) { return frame_at(*scene, seconds).list.origin; };
  constexpr double step = 0.02;
  for (int index = 1; index < 150; ++index) {
    const double seconds = index * step;
    const dvec3 change = eye(seconds + step) - 2.0 * eye(seconds) + eye(seconds - step);
    ASSERT_LT(glm::length(change) / (step * step), 3.0) << seconds;
  }
  EXPECT_LT(glm::distance(eye(9.0) - eye(0.0), place_at(*scene, 9.0)), 1e-6);
}

TEST(Gaits, AreMeasuredFromTheFeetWhetherOrNotTheClipStaysInPlace) {
  Model figure = make_hooded_figure();
  const int walk = find_walk_clip(figure);
  EXPECT_NEAR(measure_gait(figure, walk).speed, figure_walk_speed, 0.01F);
  EXPECT_EQ(measure_gait(figure, no_index).speed, 0.0F);

  Clip& clip = figure.clips[walk];
  const float cycle = figure_walk_speed * clip.duration;
  clip.tracks.push_back({.node = find_node(figure, "root"),
                         .times = {0.0F, clip.duration},
                         .values = {0.0F, 0.0F, 0.0F, 0.0F, 0.0F, cycle}});
  EXPECT_NEAR(measure_gait(figure, walk).speed, figure_walk_speed, 0.01F);
  EXPECT_NEAR(measure_gait(figure, walk).travel.z, cycle, 1e-4F);
}

constexpr std::string_view left_turn =
    R"({"t": 0, "cast": "gust", "path": [[0, 8], [1, 9], [9, 9]]})";

TEST_F(Riding, KeepsToTheFrontAtItsHeightAndLeansIntoTheTurn) {
  use_take(left_turn);
  const auto scene = load();
  for (const double seconds : {0.9, 1.35, 1.9}) {
    const dvec3 front = lights_of(*scene, seconds, gust_light).at(0);
    EXPECT_NEAR(place_at(*scene, seconds).x, front.x, 1e-4) << seconds;
    EXPECT_NEAR(place_at(*scene, seconds).z, front.z, 1e-4) << seconds;
    EXPECT_NEAR(joint_at(*scene, seconds, "root").y, 0.9, 0.03) << seconds;
  }
  EXPECT_GT(axis_at(*scene, 0.9, 2).z, 0.99F);
  EXPECT_GT(axis_at(*scene, 1.9, 2).x, 0.99F);
  const vec3 inward = glm::normalize(vec3(1, 0, -1));
  EXPECT_GT(glm::dot(axis_at(*scene, 1.37, 1), inward), 0.3F);
}

TEST_F(Riding, LeavesTheCasterWhereItLandsAndLaterCastsStartThere) {
  use_take(fmt::format(R"({}, {{"t": 5, "cast": "bolt", "at": [9, 19]}})", left_turn));
  const auto scene = load();
  EXPECT_THAT(report.warnings, ::testing::IsEmpty());
  EXPECT_EQ(place_at(*scene, 1000.0), dvec3(9, 0, 9));
  EXPECT_NEAR(joint_at(*scene, 4.0, "root").y, 0.0, 0.01);
  EXPECT_NEAR(lights_of(*scene, 5.5, bolt_light).at(0).z, 14.0, 1e-4);
  EXPECT_GT(axis_at(*scene, 9.0, 2).z, 0.999F);
}

TEST_F(Riding, EndsWhereItIsClearedAndThenAWaitingWalkBegins) {
  use_take(R"({"t": 0, "cast": "gust", "path": [[0, 10]]}, {"t": 0.7, "walk": [1, 0]},
              {"t": 1, "clear": true})");
  const auto scene = load();
  EXPECT_EQ(place_at(*scene, 0.99).x, 0.0);
  EXPECT_NEAR(place_at(*scene, 9.0).z, 5.0, 1e-4);
  EXPECT_GT(place_at(*scene, 9.0).x, 10.0);
  EXPECT_NEAR(joint_at(*scene, 2.0, "root").y, 0.0, 0.01);
}

TEST_F(Riding, AndWalkingNeverPopAndKeepTheAnchorInTheHand) {
  setup.sets = {{"beacon.palm.duration", "9"}, {"beacon.duration", "9"}};
  use_take(R"({"t": 0, "walk": [1, 0]}, {"t": 0.1, "cast": "beacon", "at": [0, 8]},
      {"t": 0.6, "walk": [-1, 0]}, {"t": 1, "cast": "gust", "path": [[0, 3], [4, 4], [6, 0]]},
      {"t": 1.9, "cast": "bolt"}, {"t": 2, "cast": "gust", "at": [-4, 4]}, {"t": 3.8, "walk": [0, 0]},
      {"t": 3.9, "cast": "bolt"}, {"t": 4, "walk": [0, -1]})");
  const auto scene = load();
  ASSERT_THAT(report.warnings, ::testing::IsEmpty());
  // At this step even a hand at 40 m/s moves 8 cm, while a pop is a good part of an arm.
  constexpr double step = 0.002;
  dvec3 last = joint_at(*scene, 0.0, "handslot.r");
  for (int index = 1; index < 2300; ++index) {
    const dvec3 hand = joint_at(*scene, index * step, "handslot.r");
    ASSERT_LT(glm::distance(hand, last), 0.08) << index * step;
    last = hand;
    if (index % 100 == 0) {
      ASSERT_LT(glm::distance(lights_of(*scene, index * step, 1.0F).at(0), hand), 1e-4) << index;
    }
  }
}

}  // namespace
}  // namespace cantrip::test
