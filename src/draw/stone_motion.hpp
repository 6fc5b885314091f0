// How loose stones move, in closed form.
#pragma once

#include "core/dice.hpp"
#include "draw/stone.shared.h"

namespace cantrip {

/// How long a thing that is thrown up at `speed` takes to come down `drop` below its start.
inline float flight_time(float speed, float drop, float gravity) {
  return (speed + std::sqrt(std::max(speed * speed + 2.0F * gravity * drop, 0.0F))) / gravity;
}

/// A turn about an axis of the dice's choosing.
inline quat tumble(Dice dice, float angle) {
  const float height = dice.signed_roll(0);
  const float bearing = tau * dice.roll(1);
  const float level = std::sqrt(1.0F - height * height);
  return glm::angleAxis(angle, vec3(level * std::sin(bearing), height, level * std::cos(bearing)));
}

/// Turns a stone about its centre.
inline void turn_stone(Stone& stone, quat turn) {
  const quat turned = turn * quat(stone.rotation.w, vec3(stone.rotation));
  stone.rotation = {turned.x, turned.y, turned.z, turned.w};
}

/// How far a stone reaches above and below its centre, at most.
inline float half_height_of(const Stone& stone) {
  const quat rotation(stone.rotation.w, vec3(stone.rotation));
  const vec3 upward = glm::abs(glm::conjugate(rotation) * up_axis);
  const vec2 spread = (1.0F + glm::abs(stone.taper)) * vec2(1.0F + std::abs(stone.wedge), 1.0F);
  const vec2 widest = vec2(stone.half_size.x, stone.half_size.z) * spread + glm::abs(stone.shear);
  return glm::dot(upward, vec3(widest.x, stone.half_size.y, widest.y));
}

/// Lowers a stone, slowly at first, so that at a `share` of 1 all of it is under the ground.
inline void sink_stone(Stone& stone, float ground, float share) {
  if (share > 0.0F) {
    const float showing = std::max(stone.centre.y + half_height_of(stone) - ground, 0.0F);
    stone.centre.y -= showing * share * share;
  }
}

}  // namespace cantrip
