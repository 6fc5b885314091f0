#include <gmock/gmock.h>

#include "layers/particles/extras.hpp"
#include "played_particles.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

TEST(SurfaceBirths, TheyCoverAMeshEvenlyAndLeaveAlongItsNormal) {
  PlayedParticles played(R"("count": 3000, "emitter": "mesh", "emitterModel": "sphere",
      "emitterSize": 4, "offset": [0, 5, 0], "speed": 0, "outward": 3, "life": [1, 2])");
  // The longest lived must lie as evenly as the rest.
  for (const double time : {1e-6, 1.7}) {
    const std::vector<Particle> particles = played.living(time);
    double in_cap = 0.0;
    for (const Particle& particle : particles) {
      const vec3 seat = particle.position - particle.velocity * particle.age - 5.0F * up_axis;
      ASSERT_NEAR(glm::length(seat), 2.0F, 0.03F);
      ASSERT_LT(glm::distance(particle.velocity, 1.5F * seat), 0.1F);
      in_cap += seat.y > 1.0F ? 1.0 : 0.0;
    }
    EXPECT_NEAR(in_cap / static_cast<double>(particles.size()), 0.25, 0.04);
  }
}

TEST(SurfaceBirths, OnABodyTheyTakeThePoseAndThePlaceOfTheirBirth) {
  /// It walks along +X at 2 m/s, and its skin is a row of points that rises at 1 m/s.
  struct Walker : PlayedParticles {
    using PlayedParticles::PlayedParticles;

    Placement body_at(const EffectInstance& cast, Ticks time) const override {
      return {{2.0 * to_seconds(time - cast.start), 0.0, 0.0}};
    }

    void skin_at(const EffectInstance& cast, Ticks time, uint first,
                 std::span<SkinPoint> out) const override {
      for (SkinPoint& point : out) {
        point = {vec3(0.0, to_seconds(time - cast.start), first++ % 4), {0.0F, 0.0F, -1.0F}};
      }
    }
  };
  Walker played(R"("rate": 1000, "life": 1, "emitter": "body", "speed": 0, "outward": 0.5)");
  const std::vector<Particle> particles = played.living(1.5);
  ASSERT_EQ(particles.size(), 1000U);
  std::map<long, int> uses;
  for (const Particle& particle : particles) {
    const float born = 1.5F - particle.age;
    ASSERT_NEAR(particle.position.x, 2.0F * born, 1e-3F);
    ASSERT_NEAR(particle.position.y, born, 1.01F / history_rate);
    ++uses[std::lround(100.0F * (particle.position.z + 0.5F * particle.age))];
  }
  ASSERT_EQ(uses.size(), 4U);
  EXPECT_NEAR(uses.at(300), 250, 30);
}

TEST(MeshParticles, TheyRestOnTheirFlattestSideAndCostTheirVertices) {
  PlayedParticles played(R"("count": 30, "life": 9, "model": "shard", "size": 0.5, "speed": 3,
                            "gravity": [0, -9.8, 0], "bounce": true)");
  const std::vector<Particle> particles = played.living(6.0);
  const EffectMesh& mesh = *played.list.all<ParticleMeshLook>()[0].look.mesh;
  const vec3 size = mesh.bounds.size() * (0.5F / mesh.longest_side());
  ASSERT_EQ(particles.size(), 30U);
  for (const Particle& particle : particles) {
    EXPECT_NEAR(particle.position.y, 0.5F * std::min({size.x, size.y, size.z}), 1e-4F);
  }
  EXPECT_EQ(played.effect.cost().vertices, 30U * mesh.vertex_count);
}

TEST(MeshParticles, AMissingModelIsAnErrorAtItsField) {
  EXPECT_THAT(
      summaries(faults_of([] { PlayedParticles(R"("shape": "mesh", "emitter": "mesh")"); })),
      testing::UnorderedElementsAre("particles.no-model at layers[0].model",
                                    "particles.no-model at layers[0].emitterModel"));
}

TEST(ParticleFrames, EachWayOfPlayingGivesItsFrameAtAnAge) {
  const auto shown = [](uint play, float age, float blend = 0.0F) {
    return frame_shown({.play = play,
                        .frame_count = 8.0F,
                        .frames_per_second = 10.0F,
                        .first_frames = 1.0F,
                        .frame_blend = blend},
                       {.age = age, .life = 2.0F});
  };
  EXPECT_EQ(shown(frames_once, 0.01F), 0.0F);
  EXPECT_EQ(shown(frames_once, 0.79F), 7.0F);
  EXPECT_LT(shown(frames_once, 0.81F), 0.0F);
  EXPECT_EQ(shown(frames_hold, 1.5F, 1.0F), 7.0F);
  EXPECT_EQ(shown(frames_loop, 0.81F), 0.0F);
  EXPECT_NEAR(shown(frames_loop, 1.575F, 1.0F), 7.75F, 1e-4F);
  EXPECT_EQ(shown(frames_stretch, 1.1F), 4.0F);
  EXPECT_EQ(shown(frames_stretch, 2.0F), 7.0F);
}

TEST(ParticleFrames, RandomFirstFramesAreWholeAndEquallyLikely) {
  const ParticlePicture picture{.play = frames_hold, .frame_count = 4.0F, .first_frames = 4.0F};
  std::map<float, int> uses;
  for (uint key = 0; key < 4000; ++key) {
    ++uses[frame_shown(picture, {.age = 1.0F, .life = 2.0F, .key = hash(key)})];
  }
  ASSERT_EQ(uses.size(), 4U);
  for (const float frame : {0.0F, 1.0F, 2.0F, 3.0F}) {
    EXPECT_NEAR(uses[frame], 1000, 100);
  }
}

}  // namespace
}  // namespace cantrip::test
