#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <set>

#include "layers/particles/records.hpp"
#include "support/played_layers.hpp"

namespace cantrip {
namespace {

test::PlayedLayers emitter_with(const std::string& keys, int duration = 10) {
  return {particles_layer(), R"({"id": "bits", "type": "particles", )" + keys + "}", duration};
}

std::vector<Particle> living(const DrawList& list) {
  std::vector<Particle> particles;
  evaluate_particles(list, particles);
  return particles;
}

/// A burst, just after its birth.
std::vector<Particle> newborn(const std::string& keys) {
  return living(emitter_with(R"("count": 4000, )" + keys).at(1e-6));
}

template <typename Measure>
Range extent_of(const std::vector<Particle>& particles, Measure measure) {
  Range extent{infinity, -infinity};
  for (const Particle& particle : particles) {
    extent = {std::min(extent.min, measure(particle)), std::max(extent.max, measure(particle))};
  }
  return extent;
}

template <typename Predicate>
double share_of(const std::vector<Particle>& particles, Predicate predicate) {
  return static_cast<double>(std::ranges::count_if(particles, predicate)) /
         static_cast<double>(particles.size());
}

::testing::AssertionResult spans(Range extent, float low, float high) {
  const float slack = 0.02F * (high - low) + 1e-3F;
  if (extent.min > low - 1e-3F && extent.min < low + slack && extent.max < high + 1e-3F &&
      extent.max > high - slack) {
    return ::testing::AssertionSuccess();
  }
  return ::testing::AssertionFailure() << "it spans " << extent.min << " to " << extent.max;
}

float from_axis(const Particle& particle) {
  return std::hypot(particle.position.x, particle.position.z);
}

float height_of(const Particle& particle) {
  return particle.position.y;
}

float degrees_between(vec3 first, vec3 second) {
  return glm::degrees(std::atan2(glm::length(glm::cross(first, second)), glm::dot(first, second)));
}

TEST(Particles, TheFirstSecondShowsTheSameThousandAtAnyFrameRate) {
  const auto played = emitter_with(R"("rate": 1000, "life": 0.25)");
  for (const int fps : {5, 30, 240}) {
    std::set<uint> seen;
    for (int frame = 0; frame <= fps; ++frame) {
      for (const Particle& particle : living(played.at(static_cast<double>(frame) / fps))) {
        seen.insert(particle.key);
      }
    }
    EXPECT_EQ(seen.size(), 1000U) << fps << " frames a second";
  }
}

TEST(Particles, TheyLiveOnAfterTheDuration) {
  const auto played = emitter_with(R"("rate": 1000, "life": 2)", 4);
  EXPECT_EQ(played.at(0.0).counts.particles, 0U);
  EXPECT_EQ(played.at(1.0).counts.particles, 1000U);
  EXPECT_EQ(played.at(3.0).counts.particles, 2000U);
  EXPECT_EQ(played.at(5.5).counts.particles, 500U);
  EXPECT_EQ(played.at(6.0).counts.particles, 0U);
  EXPECT_EQ(played.effect.cost().particles, 2000U);
}

TEST(Particles, ABurstAndAStreamAddUp) {
  const auto played = emitter_with(R"("rate": 100, "count": 40, "stagger": 1, "life": 5)");
  EXPECT_EQ(played.at(0.5).counts.particles, 50U + 20U);
  EXPECT_EQ(played.at(2.0).counts.particles, 200U + 40U);
}

TEST(Particles, BehindAnEmitterAtAHundredMetresASecondTheyLieATenthApart) {
  const auto played = emitter_with(
      R"("rate": 1000, "speed": 0, "offset": {"keys": [[0, [0, 0, 0]], [10, [1000, 0, 0]]]})");
  for (const double time : {0.2, 0.7777, 1.5}) {
    const std::vector<Particle> particles = living(played.at(time));
    ASSERT_GE(particles.size(), 200U);
    for (std::size_t index = 1; index < particles.size(); ++index) {
      ASSERT_NEAR(particles[index].position.x - particles[index - 1].position.x, 0.1F, 2e-4F);
    }
  }
}

TEST(Particles, AnAnimatedFieldIsReadAtBirth) {
  const auto played = emitter_with(
      R"("rate": 500, "life": 3, "speed": 0, "emitter": "ring", "radius": {"keys": [[0, 1], [2, 5]]})");
  const std::vector<Particle> particles = living(played.at(1.5));
  ASSERT_EQ(particles.size(), 750U);
  for (const Particle& particle : particles) {
    ASSERT_NEAR(from_axis(particle), 1.0F + 2.0F * (1.5F - particle.age), 1e-4F);
  }
}

TEST(Particles, AVaryingRateGivesItsIntegralAndNoParticleComesAndGoes) {
  const auto played = emitter_with(R"("rate": {"keys": [[0, 0], [2, 1200]]}, "life": 5)");
  std::set<uint> earlier;
  for (const double time : {0.5, 0.5041, 1.0, 1.3333, 2.0}) {
    std::set<uint> keys;
    for (const Particle& particle : living(played.at(time))) {
      keys.insert(particle.key);
    }
    EXPECT_NEAR(static_cast<double>(keys.size()), 300.0 * time * time, 5.0);
    EXPECT_TRUE(std::ranges::includes(keys, earlier));
    earlier = keys;
  }
}

TEST(Particles, TheCounterEqualsTheLivingAndNeverPassesTheCost) {
  EXPECT_TRUE(rc::check([] {
    const Dice dice{*rc::gen::resize(100, rc::gen::arbitrary<uint>())};
    const auto number = [&](uint roll, float low, float high) {
      return std::to_string(dice.between(roll, low, high));
    };
    const std::string rate = dice.roll(0) < 0.5F ? number(1, 0, 300)
                                                 : R"({"keys": [[0, )" + number(1, 0, 300) +
                                                       "], [2, " + number(2, 0, 300) + "]]}";
    const auto played =
        emitter_with(R"("rate": )" + rate + R"(, "count": 50, "stagger": )" + number(3, 0, 3) +
                         R"(, "life": [)" + number(4, 0.01F, 1) + ", " + number(5, 1, 2) + "]",
                     3);
    const DrawList list = played.at(dice.between(6, 0.0F, 5.0F));
    RC_ASSERT(list.counts.particles == living(list).size());
    RC_ASSERT(list.counts.particles <= played.effect.cost().particles);
  }));
}

TEST(Particles, AnAnimatedLifeIsReadAtBirthAndAMovingEmitterIsCountedExactly) {
  // One born at b lives 1 + b, so at time 3 those from b = 1 on are alive.
  const DrawList ageing =
      emitter_with(R"("rate": 100, "life": {"keys": [[0, 1], [4, 5]]})").at(3.0);
  EXPECT_NEAR(static_cast<double>(ageing.counts.particles), 200.0, 1.0);
  EXPECT_EQ(ageing.counts.particles, living(ageing).size());

  const DrawList moving =
      emitter_with(R"("rate": 777, "life": [0.2, 1], "anchor": "front")").at(1.5);
  EXPECT_NEAR(static_cast<double>(moving.counts.particles), 777.0 * 0.6, 4.0);
  EXPECT_EQ(moving.counts.particles, living(moving).size());
}

TEST(Particles, AStillEmitterTakesOneRecordHoweverManyItHas) {
  const DrawList list = emitter_with(R"("rate": 500000, "life": [1, 3])").at(5.0);
  EXPECT_NEAR(static_cast<double>(list.counts.particles), 1e6, 200.0);
  EXPECT_EQ(list.all<ParticleEmitter>().size(), 1U);
  EXPECT_EQ(list.all<Brood>().size(), 1U);
}

TEST(Particles, MotionIsAsSmoothAfterADayAsAfterASecond) {
  const auto played =
      emitter_with(R"("rate": 50, "speed": 2, "turbulence": 1, "swirl": 90)", 100000);
  constexpr double step = 1e-3;
  for (const double time : {1.005, 86'400.005}) {
    const std::vector<Particle> before = living(played.at(time));
    const std::vector<Particle> after = living(played.at(time + step));
    ASSERT_EQ(before.size(), 50U);
    ASSERT_EQ(after.size(), 50U);
    for (std::size_t index = 0; index < before.size(); ++index) {
      const vec3 moved = after[index].position - before[index].position;
      EXPECT_LT(glm::distance(moved, before[index].velocity * static_cast<float>(step)), 5e-5F);
    }
  }
}

TEST(Particles, TheyComeToRestOnThePlaneOfTheGroundUnderTheEmitter) {
  auto played = emitter_with(R"("count": 100, "life": 9, "speed": 4, "size": 0, "bounce": true,
                                "gravity": [0, -9.81, 0], "offset": [2, 3, 0])");
  played.land.side_slope = 0.25;
  const std::vector<Particle> particles = living(played.at(8.0));
  ASSERT_EQ(particles.size(), 100U);
  for (const Particle& particle : particles) {
    EXPECT_NEAR(particle.position.y, played.land.side_slope * particle.position.x, 1e-4);
    EXPECT_LT(glm::length(particle.velocity), 1e-4F);
  }
}

TEST(Emitters, APointIgnoresTheSizesOfOtherFigures) {
  const auto particles = newborn(R"("emitter": "point", "radius": 3, "height": 2)");
  EXPECT_TRUE(spans(extent_of(particles, from_axis), 0.0F, 0.0F));
  EXPECT_TRUE(spans(extent_of(particles, height_of), 0.0F, 0.0F));
}

TEST(Emitters, TheDefaultIsADiscFilledEvenlyByArea) {
  const auto particles = newborn(R"("radius": 3, "innerRadius": 1, "height": 2)");
  EXPECT_TRUE(spans(extent_of(particles, from_axis), 1.0F, 3.0F));
  EXPECT_TRUE(spans(extent_of(particles, height_of), 0.0F, 2.0F));
  EXPECT_NEAR(share_of(particles, [](const Particle& p) { return from_axis(p) < 2.0F; }), 3.0 / 8.0,
              0.03);
}

TEST(Emitters, ASphereIsFilledEvenlyByVolumeAndThrowsAlongItsRadii) {
  const auto particles =
      newborn(R"("emitter": "sphere", "radius": 2, "innerRadius": 1, "speed": 0, "outward": 3)");
  const auto radius = [](const Particle& p) { return glm::length(p.position); };
  EXPECT_TRUE(spans(extent_of(particles, radius), 1.0F, 2.0F));
  EXPECT_NEAR(share_of(particles, [&](const Particle& p) { return radius(p) < 1.5F; }), 2.375 / 7.0,
              0.03);
  // Archimedes: a cap's area is in proportion to its height.
  EXPECT_NEAR(
      share_of(particles, [&](const Particle& p) { return p.position.y > 0.5F * radius(p); }), 0.25,
      0.03);
  for (const Particle& particle : particles) {
    ASSERT_LT(glm::distance(particle.velocity, 3.0F * glm::normalize(particle.position)), 1e-4F);
  }
}

TEST(Emitters, ARingIsABandRoundItsAxis) {
  const auto particles =
      newborn(R"("emitter": "ring", "radius": 4, "thickness": 1, "axis": [0, 0, 2])");
  const auto radius = [](const Particle& p) { return glm::length(vec2(p.position)); };
  EXPECT_TRUE(spans(extent_of(particles, radius), 3.5F, 4.5F));
  EXPECT_TRUE(
      spans(extent_of(particles, [](const Particle& p) { return p.position.z; }), 0.0F, 0.0F));
}

TEST(Emitters, ALineLiesAlongTheHeading) {
  const auto particles = newborn(R"("emitter": "line", "length": 6, "thickness": 1)");
  EXPECT_TRUE(
      spans(extent_of(particles, [](const Particle& p) { return p.position.z; }), -3.0F, 3.0F));
  EXPECT_TRUE(
      spans(extent_of(particles, [](const Particle& p) { return p.position.x; }), -0.5F, 0.5F));
}

TEST(Emitters, AConeFansOutWithDistanceFromItsAxis) {
  for (const Particle& particle : newborn(R"("emitter": "cone", "radius": 2, "spread": 40)")) {
    ASSERT_NEAR(degrees_between(particle.velocity, up_axis), 20.0F * from_axis(particle), 1e-2F);
    ASSERT_GE(glm::dot(particle.velocity, particle.position), 0.0F);
  }
}

TEST(Emitters, DirectionsFillTheSpreadAndSpeedsTheirRange) {
  const vec3 direction{1.0F, -2.0F, 2.0F};
  const auto particles = newborn(R"("direction": [1, -2, 2], "spread": 30, "speed": [2, 6])");
  const auto tilt = [&](const Particle& p) { return degrees_between(p.velocity, direction); };
  EXPECT_NEAR(extent_of(particles, tilt).max, 30.0F, 0.1F);
  EXPECT_TRUE(spans(extent_of(particles, [](const Particle& p) { return glm::length(p.velocity); }),
                    2.0F, 6.0F));
}

TEST(Emitters, ASizeBiasOfThreeLeavesOneInFiveAboveTheMiddle) {
  const auto particles = newborn(R"("size": [1, 3], "sizeBias": 3)");
  EXPECT_NEAR(share_of(particles, [](const Particle& p) { return p.size > 2.0F; }),
              1.0 - std::cbrt(0.5), 0.03);
}

TEST(Particles, ANegativeSizeAndADirectionOfZeroAreRefusedByName) {
  for (const std::string name : {"size", "direction"}) {
    try {
      emitter_with(name == "size" ? R"("size": -1)" : R"("direction": [0, 0, 0])");
      ADD_FAILURE() << name << " was accepted";
    } catch (const Error& error) {
      EXPECT_TRUE(error.diagnostics().front().place.ends_with(name)) << error.what();
    }
  }
}

}  // namespace
}  // namespace cantrip
