// The ground is traced, and has no mesh. Every ray from the eye stays over one spoke of a fan, so
// the fan keeps the highest tangent of elevation so far along each spoke, and a ray finds its first
// hit by bisection. This is the floating horizon of Wright, "A Two-Space Solution to the Hidden
// Line Problem for Plotting Functions of Two Variables" (1973), in polar form.
#ifndef CANTRIP_KITS_TERRAIN_GPU_FAN_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_FAN_GLSL

#include "kits/terrain/gpu/land.glsl"

/// Ring -1 is under the eye.
float ring_range(int ring) {
  return land.fan.near_range * (exp(land.fan.growth * float(ring + 1)) - 1.0);
}

/// The gap between rings at a range.
float ring_gap(float range) {
  return (range + land.fan.near_range) * land.fan.growth;
}

/// In texels of the fan's images.
float spoke_toward(vec2 way) {
  const float angle = way == vec2(0.0) ? 0.0 : atan(way.y, way.x);
  const float lead = 0.5 * land.fan.angle_step;
  return (mod(angle - land.fan.first_angle + lead, tau) - lead) / land.fan.angle_step + 0.5;
}

#endif
