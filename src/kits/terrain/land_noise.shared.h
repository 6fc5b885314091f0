// Gradient noise with its slope (Perlin, "Improving Noise", 2002), the same on the CPU and the GPU.
#ifndef CANTRIP_KITS_TERRAIN_LAND_NOISE_SHARED_H
#define CANTRIP_KITS_TERRAIN_LAND_NOISE_SHARED_H

#include "core/hash.shared.h"

#ifdef __cplusplus
#define CANTRIP_TERRAIN_BEGIN namespace cantrip::terrain {
// GLSL's functions of scalars. Those of vectors are found through their arguments.
namespace cantrip::terrain {
using glm::abs;
using glm::clamp;
using glm::floor;
using glm::max;
using glm::min;
using glm::mix;
using glm::smoothstep;
using glm::sqrt;
}  // namespace cantrip::terrain
#else
#define CANTRIP_TERRAIN_BEGIN
#endif

CANTRIP_TERRAIN_BEGIN

const uint land_step_x = 0x8DA6B343U;
const uint land_step_z = 0xD8163841U;

CANTRIP_SHARED_FUNCTION uint corner_bits(uint key) {
  const uint mixed = (key ^ (key >> 15U)) * 0x2C1B3C6DU;
  return (mixed ^ (mixed >> 13U)) * 0x297A2D39U;
}

CANTRIP_SHARED_FUNCTION vec2 corner_slope(uint key) {
  const uint bits = corner_bits(key);
  return vec2(float(int(bits >> 20U)), float(int((bits >> 8U) & 4095U))) * (3.2F / 4095.0F) - 1.6F;
}

/// Quicker than `floor` where a processor lacks an instruction for that.
CANTRIP_SHARED_FUNCTION int whole_below(float value) {
  const int whole = int(value);
  return value < float(whole) ? whole - 1 : whole;
}

/// The value in x, within about -1 to 1 and with a deviation of 0.35. Its gradient is in y and z.
CANTRIP_SHARED_FUNCTION vec3 swell(vec2 point, uint seed) {
  const ivec2 cell = ivec2(whole_below(point.x), whole_below(point.y));
  const vec2 at = point - vec2(cell);
  const uint key = uint(cell.x) * land_step_x + uint(cell.y) * land_step_z + seed * 0x9E3779B1U;
  const vec2 slope_a = corner_slope(key);
  const vec2 slope_b = corner_slope(key + land_step_x);
  const vec2 slope_c = corner_slope(key + land_step_z);
  const vec2 slope_d = corner_slope(key + land_step_x + land_step_z);
  const float a = dot(slope_a, at);
  const float b = dot(slope_b, at - vec2(1.0F, 0.0F));
  const float c = dot(slope_c, at - vec2(0.0F, 1.0F));
  const float d = dot(slope_d, at - vec2(1.0F, 1.0F));

  const vec2 blend = at * at * at * (at * (at * 6.0F - 15.0F) + 10.0F);
  const vec2 blend_rate = 30.0F * at * at * (at * (at - 2.0F) + 1.0F);
  const float twist = a - b - c + d;
  const vec2 slope = mix(mix(slope_a, slope_b, blend.x), mix(slope_c, slope_d, blend.x), blend.y) +
                     blend_rate * vec2(b - a + twist * blend.y, c - a + twist * blend.x);
  return vec3(a + (b - a) * blend.x + (c - a + twist * blend.x) * blend.y, slope.x, slope.y);
}

/// The next octave's +X, so that no two share an axis.
CANTRIP_SHARED_FUNCTION vec2 next_axis(vec2 axis) {
  return vec2(0.8F * axis.x - 0.6F * axis.y, 0.6F * axis.x + 0.8F * axis.y);
}

/// `swell` on a lattice whose +X is `axis`, which is as long as one over its spacing.
CANTRIP_SHARED_FUNCTION vec3 swell_along(vec2 point, vec2 axis, uint seed) {
  const vec2 across = vec2(-axis.y, axis.x);
  const vec3 noise = swell(vec2(dot(point, axis), dot(point, across)) + 0.37F, seed);
  const vec2 slope = axis * noise.y + across * noise.z;
  return vec3(noise.x, slope.x, slope.y);
}

CANTRIP_SHARED_END

#endif
