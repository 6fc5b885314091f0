#version 460
// As land_fan.comp, for the water's surface. For an eye that is under it, all is upside down.

#include "kits/water/gpu/heave.glsl"
// The order matters: this one needs the land's bindings.
#include "kits/terrain/gpu/fan.glsl"

layout(local_size_x = 64, local_size_y = 2) in;
layout(binding = 1) uniform writeonly image2D fan_image;
layout(binding = 2) uniform writeonly image2D headroom_image;  ///< How deep the eye is.

void main() {
  const ivec2 first = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, run_rings);
  if (any(greaterThanEqual(first, imageSize(fan_image)))) {
    return;
  }
  const float angle = land.fan.first_angle + float(first.x) * land.fan.angle_step;
  const vec2 way = vec2(cos(angle), sin(angle));
  float headroom = 0.0;
  float highest = -1e30;
  // The first turn is for the eye's own place.
  [[dont_unroll]] for (int turn = -1; turn < run_rings; ++turn) {
    const float range = turn < 0 ? 0.0 : ring_range(first.y + turn);
    const float height = surface_height(land.eye.xz + way * range, 1.5 * ring_gap(range));
    const float rise = height - curve_drop(range) - land.eye.y;
    if (turn < 0) {
      headroom = rise;
    } else {
      const float tangent = (headroom > 0.0 ? -rise : rise) / range;
      highest = max(highest, tangent);
      imageStore(fan_image, first + ivec2(0, turn), vec4(tangent, highest, 0.0, 0.0));
    }
  }
  if (first == ivec2(0)) {
    imageStore(headroom_image, first, vec4(headroom));
  }
}
