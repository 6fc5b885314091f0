#pragma once

#include "core/dice.hpp"

namespace cantrip::models {

/// Value noise in space, from -1 to 1, with about one feature in each unit.
inline float solid_noise(Dice dice, vec3 point) {
  const vec3 cell = glm::floor(point);
  const vec3 share = glm::smoothstep(0.0F, 1.0F, point - cell);
  const uvec3 low = glm::ivec3(cell);
  const auto along_x = [&](uint y, uint z) {
    const uint first = low.x + 1013U * (low.y + y) + 1'031'071U * (low.z + z);
    return glm::mix(dice.signed_roll(first), dice.signed_roll(first + 1), share.x);
  };
  return glm::mix(glm::mix(along_x(0, 0), along_x(1, 0), share.y),
                  glm::mix(along_x(0, 1), along_x(1, 1), share.y), share.z);
}

inline float solid_clouds(Dice dice, vec3 point, int octaves) {
  float sum = 0.0F;
  float weight = 0.7F;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += weight * solid_noise(dice, point);
    point = 2.07F * vec3(point.y, point.z, point.x) + 0.37F;
    weight *= 0.5F;
  }
  return sum;
}

}  // namespace cantrip::models
