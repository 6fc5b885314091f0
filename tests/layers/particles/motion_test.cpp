#include "layers/particles/motion.shared.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/dice.hpp"

namespace cantrip {
namespace {

constexpr vec3 earth_gravity{0.0F, -9.81F, 0.0F};

Launch thrown(vec3 velocity, float height = 1.0F, vec3 ground_normal = up_axis) {
  return {.start = {vec3(0.0F), velocity},
          .axis = up_axis,
          .swirl_share = 1.0F,
          .ground_normal = ground_normal,
          .ground_offset = height};
}

Forces bouncing(vec3 gravity, float drag) {
  return {.gravity = gravity, .drag = drag, .bounces = 1, .restitution = 0.6F, .friction = 0.25F};
}

vec3 position_at(const Launch& launch, const Forces& forces, float age) {
  return flight_at(launch, forces, age).motion.position;
}

/// The same laws by the midpoint rule, in doubles and in small steps.
vec3 integrate(const Launch& launch, const Forces& forces, double age) {
  constexpr int steps = 100'000;
  constexpr std::array rebounds{1.0, 1.0, 1.0, 0.5, 0.0};
  const double step = age / steps;
  const dvec3 normal = launch.ground_normal;
  dvec3 position = launch.start.position;
  dvec3 velocity = launch.start.velocity;
  dvec3 gravity = forces.gravity;
  double drag = forces.drag;
  std::size_t landings = 0;
  for (int index = 0; index < steps; ++index) {
    const dvec3 middle = velocity + (gravity - velocity * drag) * (0.5 * step);
    position += middle * step;
    velocity += (gravity - middle * drag) * step;

    const double height = glm::dot(normal, position) + launch.ground_offset;
    if (forces.bounces != 0 && height < 0.0 && landings < rebounds.size()) {
      const dvec3 inward = normal * glm::dot(normal, velocity);
      position -= normal * height;
      velocity = (velocity - inward) * (1.0 - forces.friction) -
                 inward * (forces.restitution * rebounds.at(landings));
      if (++landings == rebounds.size()) {
        gravity = dvec3(0.0);
        drag += sliding_drag * forces.friction;
      }
    }
  }
  return position;
}

TEST(ParticleMotion, GravityAndDragMatchNumericalIntegration) {
  const Launch launch = thrown({3.0F, 7.0F, -2.0F});
  for (const float drag : {0.0F, 1e-6F, 1e-3F, 0.099F, 0.101F, 0.5F, 8.0F, 200.0F}) {
    const Forces forces{.gravity = {1.0F, -9.81F, 0.5F}, .drag = drag};
    EXPECT_LT(glm::distance(position_at(launch, forces, 2.0F), integrate(launch, forces, 2.0)),
              1e-4F)
        << "drag " << drag;
  }
}

TEST(ParticleMotion, BouncesMatchNumericalIntegration) {
  const vec3 slope = glm::normalize(vec3(0.2F, 1.0F, 0.0F));
  for (const Launch& launch :
       {thrown({2.0F, 5.0F, 1.0F}), thrown({1.0F, -12.0F, 0.0F}, 2.0F, slope)}) {
    for (const float drag : {0.0F, 0.7F, 4.0F}) {
      for (const float age : {0.4F, 1.5F, 2.4F, 5.0F}) {
        const Forces forces = bouncing(earth_gravity, drag);
        EXPECT_LT(glm::distance(position_at(launch, forces, age), integrate(launch, forces, age)),
                  5e-3F)
            << "drag " << drag << ", age " << age;
      }
    }
  }
}

TEST(ParticleMotion, WhatRisesBouncesOnlyIfItIsThrownHardEnoughToReachTheGround) {
  for (const float lift : {0.0F, 3.0F}) {
    for (const float speed : {0.5F, 1.5F, 4.0F, 10.0F}) {
      const Launch launch = thrown({1.0F, -speed, 0.0F});
      const Forces forces = bouncing(up_axis * lift, 2.0F);
      EXPECT_LT(glm::distance(position_at(launch, forces, 2.0F), integrate(launch, forces, 2.0)),
                5e-3F)
          << "lift " << lift << ", speed " << speed;
    }
  }
}

TEST(ParticleMotion, ABouncingParticleComesToRestOnTheGround) {
  Forces forces = bouncing(earth_gravity, 0.3F);
  forces.swirl = 2.0F;
  forces.turbulence = 1.0F;
  forces.eddy_scale = 1.0F;
  const Flight flight = flight_at(thrown({3.0F, 4.0F, 0.0F}), forces, 10.0F);
  EXPECT_NEAR(flight.motion.position.y, -1.0F, 1e-4F);
  EXPECT_LT(glm::length(flight.motion.velocity), 1e-4F);
  EXPECT_LT(flight.airtime, 5.0F);
}

TEST(ParticleMotion, ABouncingParticleIsNeverBelowTheGround) {
  EXPECT_TRUE(rc::check([](uint seed) {
    const Dice dice{seed};
    const auto any_vector = [&](uint number) {
      const Dice own = dice.of(number);
      return vec3(own.signed_roll(0), own.signed_roll(1), own.signed_roll(2));
    };
    const vec3 normal = glm::normalize(up_axis + 0.5F * any_vector(0));
    const Launch launch = thrown(20.0F * any_vector(1), dice.between(0, -0.5F, 3.0F), normal);
    const Forces forces{.gravity = 12.0F * any_vector(2),
                        .drag = 10.0F * std::pow(dice.roll(1), 3.0F),
                        .swirl = 5.0F * dice.roll(2),
                        .bounces = 1,
                        .restitution = dice.roll(3),
                        .friction = dice.roll(4),
                        .turbulence = 3.0F * dice.roll(5),
                        .eddy_scale = 2.0F};
    for (int step = 0; step < 60; ++step) {
      const vec3 position = position_at(launch, forces, 0.1F * static_cast<float>(step));
      RC_ASSERT(height_above_ground(launch, position) > -1e-3F);
    }
  }));
}

TEST(ParticleMotion, SwirlOrbitsTheAxisAsPullAndWideningSetTheRadius) {
  Launch launch = thrown({0.0F, 2.0F, 0.0F});
  launch.start.position = {0.0F, 0.0F, 3.0F};
  const Forces forces{.swirl = pi / 4.0F, .pull = 0.5F, .widening = 0.1F};
  // A quarter turn about +Y takes +Z to +X.
  const vec3 expected{3.0F * (std::exp(-1.0F) + 0.2F), 4.0F, 0.0F};
  EXPECT_LT(glm::distance(position_at(launch, forces, 2.0F), expected), 1e-5F);
}

TEST(ParticleMotion, TheVelocityIsTheDerivativeOfThePositionUnderEveryForce) {
  Launch launch = thrown({1.0F, 3.0F, 0.5F});
  launch.start.position = {1.0F, 0.0F, -0.5F};
  const auto motion_at = [&](float age) {
    const Forces forces{.gravity = {0.0F, 1.0F, 0.0F},
                        .drag = 0.8F,
                        .swirl = 2.0F,
                        .pull = 0.6F,
                        .widening = 0.3F,
                        .turbulence = 0.7F,
                        .eddy_scale = 1.5F,
                        .eddy_rate = 2.0F,
                        .eddy_phase = 2.0F * age};
    return flight_at(launch, forces, age).motion;
  };
  constexpr float step = 1e-3F;
  for (const float age : {0.05F, 0.6F, 1.7F}) {
    const vec3 slope =
        (motion_at(age + step).position - motion_at(age - step).position) / (2.0F * step);
    EXPECT_LT(glm::distance(motion_at(age).velocity, slope), 5e-3F) << "age " << age;
  }
}

TEST(ParticleMotion, EddiesHaveNoDivergence) {
  constexpr float step = 1e-2F;
  float shear = 0.0F;
  for (uint index = 0; index < 50; ++index) {
    const Dice dice{index};
    const vec3 point = 8.0F * vec3(dice.roll(0), dice.roll(1), dice.roll(2));
    float divergence = 0.0F;
    for (int axis = 0; axis < 3; ++axis) {
      const vec3 nudge = mat3(step)[axis];
      const vec3 slope = (eddies(point + nudge, vec3(0.0F), 1.0F, 0.0F).position -
                          eddies(point - nudge, vec3(0.0F), 1.0F, 0.0F).position) /
                         (2.0F * step);
      divergence += slope[axis];
      shear = std::max(shear, glm::length(slope));
    }
    EXPECT_NEAR(divergence, 0.0F, 2e-3F);
  }
  EXPECT_GT(shear, 1.0F);
}

}  // namespace
}  // namespace cantrip
