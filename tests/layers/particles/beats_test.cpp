#include <gmock/gmock.h>

#include "played_particles.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

/// How far the nearest particle is from a beat, just before it.
float miss_of(PlayedParticles& played, const TimedBeat& beat) {
  float nearest = infinity;
  for (const Particle& particle : played.living(to_seconds(beat.time) - 1e-5)) {
    nearest = std::min(nearest, glm::distance(particle.position, vec3(beat.position)));
  }
  return nearest;
}

TEST(ParticleBeats, ALandingIsWhereTheParabolaMeetsTheSlope) {
  PlayedParticles played(
      R"("count": 1, "beats": 1, "life": 5, "size": 0, "offset": [0, 4, 0],
      "speed": 4, "direction": [0, 0, 1], "spread": 0, "gravity": [0, -4, 0])",
      "particles",
      R"(, {"id": "jet", "type": "particles", "on": "bits.land", "count": 1, "speed": 1, "spread": 0})");
  played.land.slope = 0.5;
  // 4 - 2 t^2 = 0.5 * 4 t
  const std::vector<TimedBeat> landings = played.beats_named("land", 0.0, 9.0);
  ASSERT_EQ(landings.size(), 1U);
  EXPECT_NEAR(to_seconds(landings[0].time), 1.0, 1e-4);
  EXPECT_LT(glm::distance(landings[0].position, dvec3(0.0, 2.0, 4.0)), 1e-3);
  const vec3 normal = glm::normalize(vec3(0.0F, 1.0F, -0.5F));
  EXPECT_LT(glm::distance(played.living(1.2).back().velocity, normal), 1e-4F);
}

TEST(ParticleBeats, ADeathIsWhereAParticleIsDrawnHoweverItWasBorn) {
  for (const char* births :
       {R"("count": 40, "stagger": 1)", R"json("rate": "30 + 20 * sin(age * 3)")json",
        R"("perMetre": 9, "topSpeed": 4)",
        R"("rate": 30, "emitter": "mesh", "emitterModel": "rock")",
        R"("rate": 30, "attract": "spring", "to": "hand")"}) {
    PlayedParticles played(births +
                           std::string(R"json(, "beats": 12, "life": [0.5, 1], "inherit": 1,
        "turbulence": 1, "gravity": [0, -3, 0], "offset": ["3 * age", 2, "sin(age)"])json"));
    const std::vector<TimedBeat> deaths = played.beats_named("die", 0.0, 4.0);
    EXPECT_GE(deaths.size(), 9U) << births;
    for (const TimedBeat& death : deaths) {
      ASSERT_LT(miss_of(played, death), 1e-3F) << births;
    }
  }
}

TEST(ParticleBeats, AWindowGivesTheSameBeatsAsTheWholeAndNoMoreThanTheBound) {
  const Particles peaks{.rate = 890.0F,
                        .per_metre = 20.0F,
                        .top_speed = 5.0F,
                        .count = 500,
                        .life = {0.2F, 1.0F},
                        .beat_count = 16};
  PlayedParticles played(R"("rate": 890, "perMetre": 20, "topSpeed": 5, "count": 500, "beats": 16,
      "life": [0.2, 1], "gravity": [0, -30, 0], "offset": ["6 * age", 0.3, 0])");
  for (uint seed = 0; seed < 8; ++seed) {
    played.instance.seed = seed;
    for (const uint kind : {0U, 1U}) {
      const std::string_view name = beat_names(Tag<Particles>{})[kind];
      std::size_t sum = 0;
      for (int window = 0; window < 10; ++window) {
        const std::size_t found = played.beats_named(name, 0.5 * window, 0.5 * window + 0.5).size();
        ASSERT_LE(found, most_beats(peaks, kind, 0.5, max_seconds));
        sum += found;
      }
      ASSERT_GT(sum, 30U);
      ASSERT_EQ(sum, played.beats_named(name, 0.0, 5.0).size());
    }
  }
}

TEST(ParticleBeats, AfterADayTheyComeAsOftenAndAskTheHostNoMore) {
  struct Counted : PlayedParticles {
    using PlayedParticles::PlayedParticles;

    dvec3 hand_at(const EffectInstance& /*cast*/, Ticks /*time*/) const override {
      ++questions;
      return dvec3(1.0);
    }

    mutable int questions = 0;
  };
  const Counted played(R"("anchor": "hand", "rate": 100000, "life": 1, "beats": 20)");
  for (const double time : {5.0, a_day}) {
    played.questions = 0;
    EXPECT_NEAR(played.beats_named("die", time, time + 1.0).size(), 20, 1);
    EXPECT_LT(played.questions, 100);
  }
}

TEST(ParticleBeats, PlayingOnALayerThatHasNoneDrawsAWarning) {
  const std::string follower = R"(, {"id": "pop", "type": "burst", "on": "bits.die"})";
  const PlayedParticles silent(R"("rate": 10)", "particles", follower);
  EXPECT_TRUE(silent.beats_named("die", 0.0, 5.0).empty());
  EXPECT_THAT(summaries(silent.report.warnings),
              testing::ElementsAre("effect.silent-beat at layers[1].on"));
  EXPECT_TRUE(
      PlayedParticles(R"("rate": 10, "beats": 3)", "particles", follower).report.warnings.empty());
}

}  // namespace
}  // namespace cantrip::test
