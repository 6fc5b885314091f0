#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fmt/core.h>

#include "draw/stone.shared.h"
#include "drawn_shape.hpp"
#include "fx/inspect.hpp"
#include "layers/particles/records.hpp"
#include "layers/registry.hpp"
#include "support/diagnostics.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// An ability with the layer "a", whose other members are given.
PlayedEffect ability_of(std::string_view members) {
  return {fmt::format(R"("cast": {{}}, "duration": 4, "layers": [{{"id": "a", {}}}])", members),
          layer_types()};
}

constexpr dvec3 aloft = PlayedEffect::target + dvec3(0.0, 20.0, 0.0);

/// What a layer draws 20 m over the target, measured from there.
DrawnShape shape_aloft(std::string_view layer, std::string_view more, double seconds = 3.1) {
  PlayedEffect played = ability_of(fmt::format(R"("offset": [0, 20, 0], {}, {})", layer, more));
  return shape_of(played.at(seconds, aloft));
}

/// Without the gravity, the lift and the strikes at the ground, none of which turn.
constexpr std::array free_layers{
    R"("type": "aperture")",
    R"("type": "arcs", "groundShare": 0, "loopShare": 1)",
    R"("type": "arcs", "placement": "rings")",
    R"("type": "arcs", "placement": "uprights", "radius": 2)",
    R"("type": "arcs", "placement": "coil")",
    R"("type": "flame", "form": "burst", "burstTime": 5)",
    R"("type": "hoop")",
    R"("type": "light", "count": 5)",
    R"("type": "orb")",
    R"("type": "orbits", "trailLift": 0)",
    R"("type": "particles", "rate": 50, "emitter": "cone", "radius": 1, "swirl": 90)",
    R"("type": "portal")",
    R"("type": "ribbons")",
    R"("type": "ribbons", "axis": [0, 0, 1])",
};

TEST(LayerRotation, IsYawTimesPitchTimesRoll) {
  const auto expect_turn = [](vec3 degrees, vec3 from, vec3 to) {
    EXPECT_LT(glm::distance(layer_rotation(degrees) * from, to), 1e-6F);
  };
  expect_turn({0, 90, 0}, {0, 0, 1}, {1, 0, 0});
  expect_turn({90, 0, 0}, {0, 1, 0}, {0, 0, 1});
  expect_turn({0, 0, 90}, {1, 0, 0}, {0, 1, 0});
  expect_turn({90, 90, 90}, {1, 0, 0}, {1, 0, 0});  // To +Y, then to +Z, and then back.
}

TEST(LayerRotation, GivesItsAnglesBackEvenStraightUpOrDown) {
  for (const float pitch : {-90.0F, -89.9F, -35.0F, 0.0F, 60.0F, 90.0F}) {
    for (const float yaw : {-170.0F, 0.0F, 45.0F}) {
      for (const float roll : {-100.0F, 0.0F, 20.0F}) {
        const quat rotation = layer_rotation({pitch, yaw, roll});
        const vec3 angles = layer_angles(rotation);
        const quat left_over = glm::conjugate(rotation) * layer_rotation(angles);
        EXPECT_LT(glm::length(vec3(left_over.x, left_over.y, left_over.z)), 1e-4F);
        if (std::abs(pitch) < 80.0F) {
          EXPECT_LT(glm::distance(angles, vec3(pitch, yaw, roll)), 1e-3F);
        }
      }
    }
  }
}

TEST(LayerRotation, TurnsAFreeLayerRigidlyAboutAllThreeAxesAndLeavesItsOffset) {
  const quat turn = layer_rotation({50.0F, -120.0F, 30.0F});
  for (const char* layer : free_layers) {
    const DrawnShape plain = shape_aloft(layer, R"("rotation": [0, 0, 0])");
    const DrawnShape turned = shape_aloft(layer, R"("rotation": [50, -120, 30])");
    ASSERT_FALSE(plain.points.empty()) << layer;
    EXPECT_LT(difference(turned, transformed(plain, turn, 1.0F)), 1e-3F) << layer;
  }
}

TEST(LayerRotation, IsAboutTheAnchorsAxesWhichThePlaceKeeps) {
  PlayedEffect played = ability_of(R"("type": "portal", "rotation": [0, 0, 90])");
  played.instance.target = {8.0, 0.0, 0.0};
  const DrawnShape shape = shape_of(played.at(1.0, played.instance.target));
  EXPECT_LT(glm::distance(shape.points.at(0), vec3(0.0F, 1.5F, 0.0F)), 1e-5F);
  EXPECT_LT(glm::distance(shape.points.at(1), vec3(0.0F, 0.0F, 1.5F)), 1e-5F);

  const EffectLayer& layer = played.effect.data().layers[0];
  const Ticks start = played.instance.start;
  const Placement place = place_of(played.effect, layer, {start}, played.instance, start, played);
  EXPECT_EQ(place.rotation, played.effect.geometry(played.instance).facing);
}

TEST(LayerRotation, IsReadByEachParticleAtItsBirth) {
  PlayedEffect played = ability_of(R"("type": "particles", "rate": 37, "life": 3, "spread": 0,
                                      "rotation": ["40 * age", 0, 0])");
  std::vector<Particle> particles;
  evaluate_particles(played.at(2.0), particles);
  ASSERT_EQ(particles.size(), 74U);
  for (const Particle& particle : particles) {
    const float pitch = glm::radians(40.0F * (2.0F - particle.age));
    const vec3 heading(0.0F, std::cos(pitch), std::sin(pitch));
    EXPECT_LT(glm::distance(particle.velocity, heading), 1e-3F);
  }
}

TEST(LayerRotation, OnlyYawsWhatStandsOnTheGroundAndWarnsOfTheRest) {
  PlayedEffect yawed = ability_of(R"("type": "crown", "rotation": [0, "30 * age", 0])");
  PlayedEffect tipped = ability_of(R"("type": "crown", "rotation": ["9 * age", "30 * age", 0])");
  EXPECT_EQ(turning_of(yawed.effect.data().layers[0]), Turning::yaw);
  EXPECT_EQ(yawed.at(1.0).fingerprint(), tipped.at(1.0).fingerprint());
  EXPECT_THAT(yawed.report.warnings, IsEmpty());
  EXPECT_THAT(summaries(tipped.report.warnings),
              ElementsAre("effect.yaw-only at layers[0].rotation"));
}

TEST(LayerTransform, IsListedAndTakenOnlyWhileItDoesSomething) {
  PlayedEffect played =
      ability_of(R"("type": "curtain", "path": "line", "rotation": [0, 9, 0], "scale": 2)");
  EXPECT_THAT(
      summaries(played.report.warnings),
      ElementsAre("field.no-effect at layers[0].rotation", "field.no-effect at layers[0].scale"));
  EXPECT_FALSE(played.parameter("e.a.rotation").applies());
  EXPECT_FALSE(played.parameter("e.a.scale").applies());
  EXPECT_EQ(played.at(0.5).fingerprint(),
            ability_of(R"("type": "curtain", "path": "line")").at(0.5).fingerprint());

  played.set("e.a.path", "ring");
  EXPECT_TRUE(played.parameter("e.a.rotation").applies());
  EXPECT_TRUE(played.parameter("e.a.scale").applies());
}

TEST(LayerScale, MustBePositive) {
  EXPECT_EQ(faults_of([] { ability_of(R"("type": "orb", "scale": 0)"); }).size(), 1U);
}

TEST(LayerScale, WhenKeyedSizesAllOfTheLayerAsItIsNowAndLeavesItsOffset) {
  constexpr std::string_view layer = R"("type": "particles", "rate": 50, "life": 2, "drag": 1,
      "radius": "1 + age", "speed": "age", "gravity": [0, -5, 0], "turbulence": 1)";
  const DrawnShape plain = shape_aloft(layer, R"("scale": 1)", 3.0);
  const DrawnShape grown = shape_aloft(layer, R"("scale": {"keys": [[0, 1], [4, 5]]})", 3.0);
  ASSERT_EQ(plain.points.size(), 100U);
  EXPECT_LT(difference(grown, transformed(plain, no_rotation, 4.0F)), 1e-3F);
}

TEST(LayerScale, MayTakeAFieldBeyondItsRange) {
  const DrawnShape shape = shape_aloft(R"("type": "portal", "radius": 500)", R"("scale": 3)");
  EXPECT_FLOAT_EQ(shape.points.at(0).x, 1500.0F);
}

TEST(LayerScale, NeverRoundsATowerToAnotherCountOfCourses) {
  PlayedEffect played = ability_of(
      R"("type": "tower", "height": 3, "tip": 0, "courseHeight": 0.4, "scale": "1 + age / 3")");
  const std::size_t stones = played.at(2.0).all<Stone>().size();
  for (int step = 1; step < 50; ++step) {
    EXPECT_EQ(played.at(2.0 + 0.03 * step).all<Stone>().size(), stones);
  }
}

TEST(LayerScale, MovesALayersBeats) {
  PlayedEffect played = ability_of(R"("type": "boulders", "path": "ring", "band": 0, "scale": 3)");
  const Ticks start = played.instance.start;
  const auto beats = played.effect.beats(played.instance, start, start + to_ticks(4.0), played);
  ASSERT_FALSE(beats.empty());
  for (const TimedBeat& beat : beats) {
    EXPECT_NEAR(glm::distance(beat.position, PlayedEffect::target), 6.0, 1e-4);
  }
}

TEST(LayerSeed, IsItsOwnIdUnlessANumberOrAnotherIdIsGiven) {
  const auto look = [](std::string_view members) {
    const std::string layers = fmt::format(R"("layers": [{{"type": "crown", {}}}])", members);
    return PlayedEffect(layers, layer_types()).at(1.0).fingerprint();
  };
  EXPECT_NE(look(R"("id": "a")"), look(R"("id": "b")"));
  EXPECT_EQ(look(R"("id": "a")"), look(R"("id": "b", "seed": "a")"));
  EXPECT_EQ(look(R"("id": "a", "seed": 5)"), look(R"("id": "b", "seed": 5)"));
  EXPECT_NE(look(R"("id": "a", "seed": 5)"), look(R"("id": "a", "seed": 6)"));
  EXPECT_EQ(faults_of([&] { look(R"("id": "a", "seed": -1)"); }).size(), 1U);
}

}  // namespace
}  // namespace cantrip::test
