#pragma once

#include "core/math.hpp"

namespace cantrip {

/// The level unit vector whose `yaw_of` is `bearing`.
inline vec3 level_direction(float bearing) {
  return {std::sin(bearing), 0.0F, std::cos(bearing)};
}

/// For a vector that keys or expressions can take through zero.
inline vec3 unit_or_up(vec3 vector) {
  const float length = glm::length(vector);
  return length > 1e-6F ? vector / length : up_axis;
}

}  // namespace cantrip
