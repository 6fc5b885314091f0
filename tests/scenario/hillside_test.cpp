// Spells on a steep, bumpy hillside, high up and far from the origin.

#include "core/level.hpp"
#include "draw/incline.hpp"
#include "draw/light.shared.h"
#include "draw/mark.shared.h"
#include "draw/stone_motion.hpp"
#include "draw/surveyed_ground.hpp"
#include "layers/crown/blade.shared.h"
#include "layers/particles/records.hpp"
#include "layers/tentacles/arm.shared.h"
#include "scenario/in_scenario.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {
namespace {

/// It falls toward +X by 0.6 m in each metre, or 31 degrees.
constexpr std::string_view steep_land = R"(
    {"type": "landscape", "layer": {"transform": {"offset": [3000, 800, -2000]}}},
    {"type": "terrain", "size": 256, "resolution": 128, "base": 0, "erosion": 0},
    {"type": "tilt", "dir": [1, 0], "drop": 153.6})";
constexpr std::string_view bumps = R"(,
    {"type": "hills", "amplitude": 0.6, "scale": 14, "octaves": 2},
    {"type": "groundCover", "boulders": 0})";
constexpr double hill_gradient = 0.6;

/// Downhill, across and uphill.
constexpr std::array hill_bearings{90, 0, -90};

class OnHillside : public InScenario {
 protected:
  /// Casts an ability of these layers, whose front takes a second to go 8 m.
  void cast(std::string_view layers, int yaw = 0, std::string_view relief = bumps) {
    setup.effects = {folder.write("spell.effect.json", fmt::format(R"({{
        "format": "cantrip.effect/1", "id": "spell", "cast": {{"speed": 8}}, "duration": 9,
        "layers": [{}]}})",
                                                                   layers))};
    setup.casts = {{.id = "spell", .is_from_caster = true}};
    scene.reset();
    scene = load_with(fmt::format(R"({}{}, {{"type": "caster", "pos": [3000, -2000], "yaw": {}}})",
                                  steep_land, relief, yaw));
  }

  void go_to(double seconds) { scene->evaluate(to_ticks(seconds), frame); }
  dvec3 in_world(vec3 local) const { return frame.list.origin + dvec3(local); }

  double height_of(vec3 local) const {
    return in_world(local).y - scene->ground().under(in_world(local)).position.y;
  }

  /// Whether it reaches the ground and shows above it, measured along the ground's normal.
  bool is_bedded(Stone stone) const {
    const vec3 normal = scene->ground().under(in_world(stone.centre)).normal;
    turn_stone(stone, quat(normal, up_axis));
    return std::abs(height_of(stone.centre)) * normal.y < half_height_of(stone);
  }

  std::vector<Particle> particles_at(double seconds) {
    go_to(seconds);
    std::vector<Particle> particles;
    evaluate_particles(frame.list, particles);
    return particles;
  }

  std::unique_ptr<Scene> scene;
  Frame frame;
};

constexpr std::string_view thrown_chips = R"({
    "id": "chips", "type": "particles", "count": 200, "life": 9, "radius": 3, "speed": [2, 7],
    "spread": 60, "gravity": [0, -12, 0], "bounce": true, "size": 0.1, "beats": 20})";

TEST_F(OnHillside, ARingOfFlamesKeepsItsHeightAllRoundAsItSpreads) {
  cast(R"({"id": "licks", "type": "particles", "count": 200, "life": 9, "emitter": "ring",
           "radius": 4, "offset": [0, 0.3, 2], "speed": 0, "outward": 1})",
       90);
  for (const auto& [seconds, tolerance] : {std::pair(0.01, 0.15), std::pair(6.0, 0.3)}) {
    const std::vector<Particle> flames = particles_at(seconds);
    ASSERT_EQ(flames.size(), 200U);
    Bounds spread;
    for (const Particle& flame : flames) {
      EXPECT_NEAR(height_of(flame.position), 0.3, tolerance) << seconds;
      spread.include(flame.position);
    }
    EXPECT_GT(spread.size().y, 3.5F);
  }
}

TEST_F(OnHillside, ChipsNeverSinkAndComeToRestOnTheirOwnGround) {
  cast(thrown_chips);
  for (const double seconds : {0.4, 0.9, 1.5}) {
    for (const Particle& chip : particles_at(seconds)) {
      EXPECT_GT(height_of(chip.position), -0.1) << seconds;
    }
  }
  const std::vector<Particle> chips = particles_at(8.5);
  ASSERT_EQ(chips.size(), 200U);
  for (const Particle& chip : chips) {
    EXPECT_NEAR(height_of(chip.position), 0.025, 0.12);
  }
}

TEST_F(OnHillside, OnAnEvenSlopeAChipBouncesAsItDoesOnAPlane) {
  cast(R"({"id": "chips", "type": "particles", "count": 50, "life": 9, "offset": [0, 2, 0],
           "speed": [2, 7], "spread": 90, "gravity": [0, -12, 0], "bounce": true, "size": 0.001})",
       0, "");
  const std::vector<Particle> charted = particles_at(1.7);
  frame.list.retain<GroundChart>([](std::size_t, const GroundChart&) { return false; });
  std::vector<Particle> on_plane;
  evaluate_particles(frame.list, on_plane);
  ASSERT_EQ(charted.size(), 50U);
  for (std::size_t index = 0; index < charted.size(); ++index) {
    EXPECT_LT(glm::distance(charted[index].position, on_plane[index].position), 0.02F);
  }
}

TEST_F(OnHillside, ParticlesDoNotMoveWithTheCameraNorWithWhatWasDrawnBefore) {
  cast(thrown_chips);
  const std::vector<Particle> near = particles_at(0.5);
  const dvec3 near_origin = frame.list.origin;
  const std::uint64_t first = frame.list.fingerprint();
  go_to(5.0);
  go_to(0.5);
  EXPECT_EQ(frame.list.fingerprint(), first);

  setup.camera = Shot{near_origin + dvec3(-201.3, 150.0, 77.7), near_origin};
  cast(thrown_chips);
  const std::vector<Particle> far = particles_at(0.5);
  ASSERT_EQ(near.size(), 200U);
  ASSERT_EQ(far.size(), near.size());
  ASSERT_GT(glm::distance(frame.list.origin, near_origin), 200.0);
  for (std::size_t index = 0; index < far.size(); ++index) {
    EXPECT_LT(
        glm::distance(in_world(far[index].position), near_origin + dvec3(near[index].position)),
        0.01);
  }
}

TEST_F(OnHillside, AParticlesDeathIsWhereItWasLastDrawn) {
  cast(
      R"({"id": "chips", "type": "particles", "count": 12, "life": 1.5, "radius": 3, "speed": [2, 7],
           "spread": 60, "gravity": [0, -12, 0], "bounce": true, "beats": 12},
          {"id": "glow", "type": "light", "on": "chips.die", "duration": 1, "rise": 0, "sourceRadius": 0.01})");
  std::vector<dvec3> last;
  for (const Particle& chip : particles_at(1.499)) {
    last.push_back(in_world(chip.position));
  }
  go_to(1.6);
  ASSERT_EQ(frame.list.all<PointLight>().size(), 12U);
  for (const PointLight& light : frame.list.all<PointLight>()) {
    EXPECT_TRUE(std::ranges::any_of(
        last, [&](dvec3 place) { return glm::distance(place, in_world(light.position)) < 0.1; }));
  }
}

TEST_F(OnHillside, BladesAndArmsAreRootedInTheGroundBeneathThemAndPointOutOfIt) {
  cast(
      R"({"id": "crown", "type": "crown", "radius": 4}, {"id": "arms", "type": "tentacles", "radius": 4})");
  go_to(3.0);
  ASSERT_GT(frame.list.all<Blade>().size(), 50U);
  const vec3 normal = glm::normalize(vec3(hill_gradient, 1.0F, 0.0F));
  for (const Blade& blade : frame.list.all<Blade>()) {
    EXPECT_LT(height_of(blade.root), 0.0);
    EXPECT_GT(height_of(blade.root), -blade.half_width);
    EXPECT_GT(glm::dot(blade.axis, normal), 0.2F);
  }
  ASSERT_GT(frame.list.all<Arm>().size(), 4U);
  for (const Arm& arm : frame.list.all<Arm>()) {
    EXPECT_LT(height_of(arm.root), 0.0);
    EXPECT_GT(height_of(arm.root), -arm.girth);
  }
}

TEST_F(OnHillside, PlatesAndBouldersTouchTheGroundWhicheverWayTheCastGoes) {
  for (const int yaw : hill_bearings) {
    cast(R"({"id": "crust", "type": "crust"}, {"id": "ring", "type": "boulders", "path": "ring"},
            {"id": "thrown", "type": "boulders", "path": "way"})",
         yaw);
    go_to(6.0);
    ASSERT_GT(frame.list.all<Stone>().size(), 40U);
    for (const Stone& stone : frame.list.all<Stone>()) {
      EXPECT_TRUE(is_bedded(stone)) << yaw;
    }
  }
}

TEST_F(OnHillside, ATowersLowestStepIsClosedAllRound) {
  cast(R"({"id": "tower", "type": "tower", "radius": 1.5})", 0, "");
  go_to(4.0);
  const dvec3 foot = scene->ground().under(scene->standing_place() + dvec3(0.0, 0.0, 8.0)).position;
  const auto reach_of = [&](const Stone& stone) {
    return level_distance(in_world(stone.centre), foot);
  };
  const std::span<const Stone> stones = frame.list.all<Stone>();
  const double widest = reach_of(*std::ranges::max_element(stones, {}, reach_of));
  int outermost = 0;
  for (const Stone& stone : stones) {
    if (stone.form == stone_ashlar && reach_of(stone) > 0.93 * widest) {
      const double face = hill_gradient * stone.half_size.z;
      EXPECT_LT(height_of(stone.centre) - stone.half_size.y + face, 0.0);
      ++outermost;
    }
  }
  EXPECT_GT(outermost, 1);
}

TEST_F(OnHillside, AnArchsFallenStonesLieOnTheSlope) {
  cast(R"({"id": "arch", "type": "arch", "duration": 4, "restTime": 5})", 45);
  go_to(8.0);
  ASSERT_GT(frame.list.all<Stone>().size(), 20U);
  for (const Stone& stone : frame.list.all<Stone>()) {
    EXPECT_TRUE(is_bedded(stone));
  }
}

TEST_F(OnHillside, AFrontHugsTheSlopeAndItsMarksReachAllThatTheyCover) {
  for (const int yaw : hill_bearings) {
    cast(
        R"({"id": "head", "type": "light", "anchor": "front", "offset": [0, 0.5, 0], "sourceRadius": 0.01},
            {"id": "fuse", "type": "mark", "style": "front", "reach": 0.05},
            {"id": "soot", "type": "mark", "style": "scorch", "radius": 6, "reach": 0.05})",
        yaw);
    for (const double seconds : {0.7, 0.8, 0.95}) {
      go_to(seconds);
      EXPECT_NEAR(height_of(frame.list.all<PointLight>().back().position), 0.5, 0.05) << yaw;
    }
    ASSERT_EQ(frame.list.all<Mark>().size(), 2U);
    for (const Mark& mark : frame.list.all<Mark>()) {
      const vec3 edge = mark.centre + vec3(mark.heading.x, 0.0F, mark.heading.y) * mark.radius;
      EXPECT_LT(std::abs(height_of(edge)), 0.7 * mark.reach);
      EXPECT_NEAR(mark.incline.x, -hill_gradient, 0.2);
    }
  }
}

TEST_F(OnHillside, TheOrbitSeesTheCasterOverTheGroundFromEverySide) {
  for (const int yaw : hill_bearings) {
    setup.sets = {{"camera.pitch", "2"}};
    cast(thrown_chips, yaw);
    go_to(2.0);
    const vec3 chest = frame.list.local(scene->standing_place() + dvec3(0.0, 1.2, 0.0));
    EXPECT_GT(height_of(vec3(0.0F)), 1.0) << yaw;
    for (int step = 0; step < 50; ++step) {
      EXPECT_GT(height_of(chest * (static_cast<float>(step) / 50.0F)), 0.2) << yaw;
    }
  }
}

TEST_F(OnHillside, EachOfTheCastersFeetIsAsFarAboveItsOwnGroundAsOnTheLevel) {
  const auto ankles = [this] {
    go_to(0.0);
    const ModelDraw& figure = frame.list.models.front();
    std::vector<double> heights;
    for (std::size_t node = 0; node < figure.model->nodes.size(); ++node) {
      if (figure.model->nodes[node].name.starts_with("foot")) {
        heights.push_back(height_of(figure.local_from_model *
                                    frame.list.node_transforms[figure.first_node + node][3]));
      }
    }
    return heights;
  };
  scene = load_with(R"({"type": "caster"})");
  const std::vector<double> on_level = ankles();
  ASSERT_EQ(on_level.size(), 2U);
  for (const int yaw : hill_bearings) {
    cast(thrown_chips, yaw, "");
    EXPECT_THAT(ankles(), ::testing::Pointwise(::testing::DoubleNear(0.01), on_level)) << yaw;
  }
}

TEST(Incline, IsThatOfAPlaneOnOpenGroundAndNoneOnAnyOther) {
  SlopedGround land;
  land.slope = 0.4;
  land.side_slope = -0.3;
  const vec2 found =
      incline_round(SurveyedGround(land, ground_open), {5.0, 0.0, 9.0}, 3.0F).gradient;
  EXPECT_LT(glm::distance(found, vec2(-0.3F, 0.4F)), 1e-5F);
  EXPECT_TRUE(incline_round(land, {5.0, 0.0, 9.0}, 3.0F).is_level());
}

}  // namespace
}  // namespace cantrip::test
