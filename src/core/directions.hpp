#pragma once

#include "core/math.hpp"

namespace cantrip {

/// The level unit vector whose `yaw_of` is `bearing`.
inline vec3 level_direction(float bearing) {
  return {std::sin(bearing), 0.0F, std::cos(bearing)};
}

inline constexpr vec3 side_axis{1.0F, 0.0F, 0.0F};
inline constexpr vec3 ahead_axis{0.0F, 0.0F, 1.0F};

/// For a vector that keys or expressions can take through zero.
inline vec3 unit_or(vec3 vector, vec3 otherwise) {
  const float length = glm::length(vector);
  return length > 1e-6F ? vector / length : otherwise;
}

inline vec3 unit_or_up(vec3 vector) {
  return unit_or(vector, up_axis);
}

/// Turns +Z to a unit direction, with no roll.
inline quat facing_along(vec3 direction) {
  const float pitch = std::atan2(-direction.y, std::hypot(direction.x, direction.z));
  return yaw_rotation(yaw_of(direction)) * glm::angleAxis(pitch, side_axis);
}

/// Tips a rotation the shortest way that takes the world's up to a unit normal.
inline quat tipped_to(vec3 normal, quat rotation) {
  return normal == up_axis ? rotation : quat(up_axis, normal) * rotation;
}

}  // namespace cantrip
