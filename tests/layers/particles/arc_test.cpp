#include <gtest/gtest.h>

#include "layers/particles/records.hpp"
#include "support/played_layers.hpp"

namespace cantrip {
namespace {

TEST(ParticleArcs, AreBornOnTheirArcAndLeaveItOnATangent) {
  const test::PlayedLayers played(particles_layer(), R"({"id": "p", "type": "particles",
      "count": 200, "emitter": "ring", "radius": 2, "arc": 60, "arcStart": 30, "speed": 0,
      "tangent": 3, "life": 2})");
  std::vector<Particle> particles;
  evaluate_particles(played.at(0.5), particles);
  ASSERT_EQ(particles.size(), 200U);

  Range angles{360.0F, 0.0F};
  for (const Particle& particle : particles) {
    const vec3 seat = particle.position - particle.velocity * particle.age;
    const float angle = std::atan2(seat.z, seat.x);
    const vec3 onward(-std::sin(angle), 0.0F, std::cos(angle));
    EXPECT_NEAR(glm::length(seat), 2.0F, 1e-4F);
    EXPECT_LT(glm::distance(particle.velocity, 3.0F * onward), 1e-4F);
    angles = {std::min(angles.min, glm::degrees(angle)), std::max(angles.max, glm::degrees(angle))};
  }
  EXPECT_NEAR(angles.min, 31.0F, 1.0F);
  EXPECT_NEAR(angles.max, 89.0F, 1.0F);
}

}  // namespace
}  // namespace cantrip
