#include <gtest/gtest.h>

#include "layers/particles/attraction.shared.h"
#include "played_particles.hpp"

namespace cantrip::test {
namespace {

TEST(Burst, ItFillsABallOnceWhateverTheOrderOfFrames) {
  PlayedParticles played(R"("count": 2000)", "burst");
  const std::vector<Particle> early = played.living(0.3);
  ASSERT_EQ(early.size(), 2000U);
  vec3 sum(0.0F);
  vec3 squares(0.0F);
  for (const Particle& particle : early) {
    sum += glm::normalize(particle.position) / 2000.0F;
    squares += glm::pow(glm::normalize(particle.position), vec3(2.0F)) / 2000.0F;
  }
  EXPECT_LT(glm::length(sum), 0.06F);
  EXPECT_LT(glm::distance(squares, vec3(1.0F / 3.0F)), 0.04F);

  for (const double later : {1.01, 2.3, 60.3, a_day + 0.3}) {
    EXPECT_TRUE(played.living(later).empty()) << later;
  }
  EXPECT_EQ(played.living(0.3).back().position, early.back().position);
  EXPECT_EQ(played.effect.cost().particles, 2000U);
}

TEST(Burst, ItReleasesAllOfItsCountEvenIfItsLayerLastsNoTime) {
  PlayedParticles played(R"("count": 100, "stagger": 1, "life": 2, "duration": 0)", "burst");
  EXPECT_EQ(played.living(0.5).size(), 50U);
  EXPECT_EQ(played.living(1.5).size(), 100U);
  EXPECT_EQ(played.living(2.895).size(), 10U);
}

TEST(Inheritance, AParticleKeepsItsShareOfTheAnchorsVelocityAtItsBirth) {
  PlayedParticles played(R"("rate": 50, "life": 3, "speed": 0, "inherit": 0.5,
                            "offset": {"keys": [[0, [0, 0, 0]], [1, [8, 0, 0]]]})");
  const std::vector<Particle> particles = played.living(2.0);
  ASSERT_EQ(particles.size(), 100U);
  for (const Particle& particle : particles) {
    const float born = 2.0F - particle.age;
    const float speed = born < 1.01F ? 4.0F : 0.0F;
    EXPECT_NEAR(particle.velocity.x, speed, 1e-3F) << born;
    EXPECT_NEAR(particle.position.x, 8.0F * std::min(born, 1.0F) + speed * particle.age, 2e-3F);
  }
}

TEST(Attraction, ASpringMatchesItsEquationAtAnyDamping) {
  const vec3 goal(2.0F, 3.0F, -1.0F);
  const Motion start{{0.5F, 0.0F, 0.0F}, {3.0F, 4.0F, 1.0F}};
  for (const float stiffness : {0.1F, 9.0F, 400.0F}) {
    for (const float drag : {0.0F, 1.0F, 5.999F, 6.0F, 6.001F, 60.0F}) {
      const Forces forces{.gravity = {0.0F, -9.8F, 0.0F}, .drag = drag};
      const auto push = [&](dvec3 position, dvec3 velocity) {
        return dvec3(forces.gravity) - double{drag} * velocity +
               double{stiffness} * (dvec3(goal) - position);
      };
      constexpr double tick = 1e-4;
      dvec3 position = start.position;
      dvec3 velocity = start.velocity;
      for (int turn = 0; turn < 7000; ++turn) {
        const dvec3 halfway = velocity + 0.5 * tick * push(position, velocity);
        velocity += tick * push(position + 0.5 * tick * velocity, halfway);
        position += tick * halfway;
      }
      const Motion found = spring_toward(start, goal, stiffness, forces, 0.7F);
      EXPECT_LT(glm::distance(found.position, vec3(position)), 1e-3F) << stiffness << " " << drag;
      EXPECT_LT(glm::distance(found.velocity, vec3(velocity)), 5e-3F) << stiffness << " " << drag;
    }
  }
}

TEST(Attraction, ASpringSettlesWhereItBalancesGravity) {
  PlayedParticles played(R"("count": 20, "life": 9, "radius": 2, "attract": "spring", "drag": 10,
                            "stiffness": 25, "gravity": [0, -5, 0], "to": "target")");
  const std::vector<Particle> particles = played.living(6.0);
  ASSERT_EQ(particles.size(), 20U);
  for (const Particle& particle : particles) {
    EXPECT_LT(glm::distance(particle.position, vec3(0.0F, -0.2F, 8.0F)), 1e-3F);
  }
}

TEST(Attraction, AnArrivalFliesFreeAndThenEndsOnAMovingGoal) {
  const std::string keys = R"("count": 20, "life": 2, "speed": [2, 6], "gravity": [0, -9.8, 0],
                              "bounce": true, "turbulence": 0.5)";
  PlayedParticles free(keys);
  PlayedParticles drawn(keys + R"(, "attract": "arrive", "arriveDelay": 0.5, "to": "hand")");
  EXPECT_EQ(drawn.living(0.99).at(7).position, free.living(0.99).at(7).position);
  for (const Particle& particle : drawn.living(2.0)) {
    EXPECT_LT(glm::distance(particle.position, vec3(0.3F, 3.0F, 0.5F)), 1e-4F);
  }
  EXPECT_EQ(drawn.list.counts.particles, 20U);
}

TEST(Attraction, AnArrivalsVelocityIsTheSlopeOfItsPath) {
  PlayedParticles played(R"("count": 1, "life": 2, "swirl": 90, "radius": 2, "attract": "arrive",
                            "arriveDelay": 0.2, "toOffset": [1, 2, 3])");
  const vec3 slope = (played.living(1.505).at(0).position - played.living(1.495).at(0).position);
  EXPECT_LT(glm::distance(played.living(1.5).at(0).velocity, slope * 100.0F), 2e-3F);
}

TEST(ByDistance, ParticlesLieEvenlyBehindAnAnchorThatSpeedsUp) {
  PlayedParticles played(
      R"("perMetre": 5, "life": 9, "speed": 0, "offset": ["4 * age * age", 0, 0])");
  const std::vector<Particle> particles = played.living(1.52);
  ASSERT_EQ(particles.size(), 47U);
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const float place = 0.2F * static_cast<float>(index);
    EXPECT_NEAR(particles[index].position.x, place, 1e-4F);
    EXPECT_NEAR(particles[index].age, 1.52F - std::sqrt(place / 4.0F), 1e-3F);
  }
}

TEST(ByDistance, SpacingHoldsToASixteenthAcrossLapsEvenAfterADay) {
  PlayedParticles played(R"json("perMetre": 4, "life": 5, "speed": 0,
                            "offset": ["10 * cos(age * 0.3)", 0, "10 * sin(age * 0.3)"])json");
  for (const double time : {7.1, a_day + 1.3}) {
    const std::vector<Particle> particles = played.living(time);
    ASSERT_NEAR(particles.size(), 60, 2);
    for (std::size_t index = 1; index < particles.size(); ++index) {
      const float gap = glm::distance(particles[index].position, particles[index - 1].position);
      EXPECT_NEAR(0.25F / gap, 1.0F, 0.063F) << time << " " << index;
    }
  }
}

TEST(ByDistance, NoParticleMovesOrChangesAsFramesPass) {
  PlayedParticles played(R"json("perMetre": 30, "life": [1, 3], "speed": 0,
                            "offset": ["3 * sin(age * 2)", 0, "age"])json");
  const std::map<uint, Particle> first = played.by_key(5.0);
  for (const double wait : {1.0 / 240.0, 1.0 / 7.0, 1.3}) {
    int survivors = 0;
    for (const auto& [key, particle] : played.by_key(5.0 + wait)) {
      if (particle.age > wait + 1e-4) {
        ASSERT_LT(glm::distance(first.at(key).position, particle.position), 1e-4F);
        ASSERT_NEAR(first.at(key).age + wait, particle.age, 1e-4);
        ++survivors;
      }
    }
    EXPECT_GT(survivors, 50);
  }
}

TEST(ByDistance, AStillAnchorEmitsNothingAndACreepingOneItsShare) {
  EXPECT_TRUE(PlayedParticles(R"("perMetre": 100)").living(3.0).empty());
  PlayedParticles creeping(R"("perMetre": 1, "life": 4, "offset": ["0.1 * age", 0, 0])");
  std::size_t born = 0;
  for (int window = 1; window <= 250; ++window) {
    born += creeping.living(4.0 * window).size();
  }
  EXPECT_NEAR(born, 100, 25);
}

TEST(ByDistance, TheCostHoldsFarAboveTheTopSpeedAndTheCountIsExact) {
  PlayedParticles played(R"("perMetre": 20, "topSpeed": 10, "life": [0.5, 1.5],
                            "offset": ["age < 3 ? 500 * age : 0", 0, "20 * age"])");
  for (int frame = 1; frame < 40; ++frame) {
    const std::size_t alive = played.living(0.171 * frame).size();
    ASSERT_EQ(alive, played.list.counts.particles);
    ASSERT_LE(alive, played.effect.cost().particles);
  }
  EXPECT_NEAR(played.list.counts.particles, 200, 8);
  EXPECT_LT(played.effect.cost().particles, 330U);
}

TEST(Trails, EachPointIsWhereItsParticleWas) {
  PlayedParticles played(R"("count": 1, "life": 3, "speed": 6, "gravity": [0, -9.8, 0], "drag": 0.3,
      "bounce": true, "turbulence": 1, "swirl": 70, "trail": 0.8, "trailPoints": 10)");
  const std::vector<Particle> points = played.trail_points(1.63);
  ASSERT_EQ(points.size(), 10U);
  EXPECT_FLOAT_EQ(points.front().age, 1.63F);
  EXPECT_FLOAT_EQ(points.back().age, 0.83F);
  for (const Particle& point : points) {
    EXPECT_LT(glm::distance(point.position, played.living(point.age).at(0).position), 1e-4F);
  }
  EXPECT_FLOAT_EQ(played.trail_points(1.66).at(3).age, points[3].age) << "points do not slide";
}

TEST(Trails, OneRunsIntoThePlaceWhereItsParticleDied) {
  PlayedParticles played(R"("count": 1, "life": 1, "speed": 2, "spread": 0, "trail": 0.5,
                            "duration": 0)");
  const std::vector<Particle> points = played.trail_points(1.3);
  EXPECT_EQ(played.list.counts.particles, 0U);
  ASSERT_FALSE(points.empty());
  EXPECT_NEAR(points.front().position.y, 2.0F, 1e-5F);
  EXPECT_NEAR(points.back().position.y, 1.6F, 1e-5F);
  EXPECT_TRUE(played.trail_points(1.51).empty());
}

TEST(Trails, TheCostCountsThoseOfTheDead) {
  PlayedParticles played(R"("rate": 100, "life": 1, "trail": 0.5, "trailPoints": 8)");
  EXPECT_EQ(played.effect.cost().particles, 100U);
  EXPECT_EQ(played.effect.cost().history, 150U * 8U);
  EXPECT_EQ(played.effect.cost().vertices, 150U * 16U);
  EXPECT_EQ(played.trail_points(3.005).size(), 150U * 8U);
}

TEST(ParticleDetail, LessOfItTakesParticlesAwayChangesNoOtherAndCountsThemAll) {
  for (const char* rate : {"700", R"json("400 + 300 * sin(age)")json"}) {
    PlayedParticles played(R"("life": [0.4, 2], "count": 300, "rate": )" + std::string(rate));
    const std::map<uint, Particle> all = played.by_key(1.7);
    std::map<uint, Particle> more = all;
    for (const float share : {0.9F, 0.5F, 0.13F, 0.0F}) {
      const std::map<uint, Particle> fewer = played.by_key(1.7, {.share = share});
      EXPECT_LT(fewer.size(), more.size());
      EXPECT_LE(fewer.size(), share * static_cast<float>(played.effect.cost().particles));
      EXPECT_EQ(played.list.counts.particles, fewer.size());
      EXPECT_EQ(played.list.counts.dropped, all.size() - fewer.size());
      for (const auto& [key, particle] : fewer) {
        ASSERT_EQ(more.at(key).position, particle.position);
        ASSERT_EQ(more.at(key).life, particle.life);
      }
      more = fewer;
    }
  }
}

TEST(EndlessParticles, TheyMoveAsSmoothlyAfterADayAsAtFirst) {
  PlayedParticles played(R"json("rate": 997, "life": [1, 2], "turbulence": 1, "swirl": 90,
      "inherit": 0.5, "offset": ["cos(age * 3)", 0, "sin(age * 3)"])json");
  // How far any particle strays, in one frame, from where its velocity leads.
  const auto worst_jolt = [&](double time) {
    constexpr double wait = 1.0 / 240.0;
    const std::map<uint, Particle> before = played.by_key(time);
    float worst = 0.0F;
    for (const auto& [key, after] : played.by_key(time + wait)) {
      if (after.age > wait + 1e-4) {
        const Particle& was = before.at(key);
        const vec3 step = static_cast<float>(0.5 * wait) * (was.velocity + after.velocity);
        worst = std::max(worst, glm::distance(was.position + step, after.position));
      }
    }
    EXPECT_GT(before.size(), 1400U);
    return worst;
  };
  // By 2 s there are particles of every age. The bend of a path in its eddies is the most of it.
  EXPECT_LT(worst_jolt(2.0), 1e-3F);
  EXPECT_LT(worst_jolt(a_day), 2.0F * worst_jolt(2.0));
}

}  // namespace
}  // namespace cantrip::test
