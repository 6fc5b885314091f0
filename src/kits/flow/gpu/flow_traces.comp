#version 460
// Carries foam and silt along with the water, and lets the ground that it has left dry out.

#include "kits/flow/gpu/ride.shared.h"
#include "render/math.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D cells;
layout(binding = 1) uniform sampler2D old_traces;
layout(binding = 2) uniform writeonly image2D new_traces;
layout(push_constant) uniform RidePush {
  RideTerms ride;
};

// How long each takes to fall to a third, in seconds.
const float foam_life = 5.0;
const float silt_life = 90.0;
const float drying_time = 60.0;

void main() {
  const ivec2 at = this_pixel();
  if (is_outside(at, ivec2(ride.side))) {
    return;
  }
  const vec4 cell = texelFetch(cells, at, 0);
  const vec2 source = vec2(at) + 0.5 - cell.yz * (ride.seconds / ride.cell);
  const vec2 carried = textureLod(old_traces, source / float(ride.side), 0.0).xy;
  const float damp = texelFetch(old_traces, at, 0).z;

  const float speed = length(cell.yz);
  const float froude = speed * inversesqrt(gravity * max(cell.x, 0.01 * ride.cell));
  const vec2 made = vec2(smoothstep(0.7, 1.6, froude), 0.3 * smoothstep(2.0, 7.0, speed));
  const vec2 kept = carried * exp(-ride.seconds / vec2(foam_life, silt_life));
  imageStore(
      new_traces, at,
      vec4(mix(vec2(1.0), kept, exp(-ride.seconds * made)),
           max(damp * exp(-ride.seconds / drying_time), saturate(cell.x / (0.005 * ride.cell))),
           0.0));
}
