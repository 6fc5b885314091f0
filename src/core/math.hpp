#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace cantrip {

// GLSL's names, so that a struct can be written once for both languages (core/shared.h).
using uint = std::uint32_t;
using vec2 = glm::vec2;
using vec3 = glm::vec3;
using vec4 = glm::vec4;
using dvec2 = glm::dvec2;
using dvec3 = glm::dvec3;
using ivec2 = glm::ivec2;
using ivec4 = glm::ivec4;
using uvec2 = glm::uvec2;
using uvec3 = glm::uvec3;
using uvec4 = glm::uvec4;
using mat3 = glm::mat3;
using mat4 = glm::mat4;
using quat = glm::quat;

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float tau = 2.0F * pi;
inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr vec3 up_axis{0.0F, 1.0F, 0.0F};
inline constexpr quat no_rotation{1.0F, 0.0F, 0.0F, 0.0F};

constexpr float saturate(float value) {
  return std::clamp(value, 0.0F, 1.0F);
}

/// How far `value` is through a span, from 0 to 1. A span of no length is a step.
constexpr float progress(float value, float start, float length) {
  if (length <= 0.0F) {
    return value < start ? 0.0F : 1.0F;
  }
  return saturate((value - start) / length);
}

/// Slow at both ends.
constexpr float ease_smooth(float t) {
  return t * t * (3.0F - 2.0F * t);
}

/// Fast at first. Reaches 1 without passing it.
inline float ease_out(float t, float power = 3.0F) {
  return 1.0F - std::pow(1.0F - t, power);
}

constexpr uint divide_up(uint value, uint divisor) {
  return (value + divisor - 1) / divisor;
}

/// The turn about +Y that faces a model (+Z) along `direction`.
inline float yaw_of(vec3 direction) {
  return std::atan2(direction.x, direction.z);
}

inline quat yaw_rotation(float yaw) {
  return glm::angleAxis(yaw, up_axis);
}

/// An axis-aligned box, which starts empty.
struct Bounds {
  vec3 min{infinity};
  vec3 max{-infinity};

  bool empty() const { return min.x > max.x; }
  vec3 size() const { return max - min; }
  vec3 centre() const { return (min + max) * 0.5F; }

  void include(vec3 point) {
    min = glm::min(min, point);
    max = glm::max(max, point);
  }
};

/// Scale, then rotation, then translation.
struct Transform {
  vec3 translation{0.0F};
  quat rotation = no_rotation;
  vec3 scale{1.0F};

  mat4 matrix() const {
    const mat3 turn = glm::mat3_cast(rotation);
    return {vec4(turn[0] * scale.x, 0.0F), vec4(turn[1] * scale.y, 0.0F),
            vec4(turn[2] * scale.z, 0.0F), vec4(translation, 1.0F)};
  }
};

/// A place and a facing in a world. The position is a double until the camera is subtracted.
struct Placement {
  dvec3 position{0.0};
  quat rotation = no_rotation;

  dvec3 to_world(vec3 local) const { return position + dvec3(rotation * local); }
};

}  // namespace cantrip
