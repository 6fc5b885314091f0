#version 460
// As land_fan.comp, for the water's surface. For an eye that is under it, all is upside down.

#include "kits/water/gpu/heave.glsl"
// The order matters: this one needs the land's bindings.
#include "kits/terrain/gpu/fan.glsl"

layout(local_size_x = 64, local_size_y = 2) in;
layout(binding = 1) uniform writeonly image2D fan_image;

void main() {
  const ivec2 first = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, run_rings);
  if (any(greaterThanEqual(first, imageSize(fan_image)))) {
    return;
  }
  const float angle = land.fan.first_angle + float(first.x) * land.fan.angle_step;
  const vec2 way = vec2(cos(angle), sin(angle));
  const float side = surface_height(land.eye.xz, 0.0) > land.eye.y ? -1.0 : 1.0;
  float highest = -1e30;
  for (int ring = first.y; ring < first.y + run_rings; ++ring) {
    const float range = ring_range(ring);
    const float height = surface_height(land.eye.xz + way * range, 1.5 * ring_gap(range));
    const float tangent = side * (height - curve_drop(range) - land.eye.y) / range;
    highest = max(highest, tangent);
    imageStore(fan_image, ivec2(first.x, ring), vec4(tangent, highest, 0.0, 0.0));
  }
}
