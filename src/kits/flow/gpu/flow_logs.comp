#version 460
// Lets each log drift with the water at its two ends, as far as that is deep enough to float it.

#include "kits/flow/gpu/ride.shared.h"
#include "kits/flow/log.shared.h"
#include "render/math.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) uniform sampler2D cells;
layout(binding = 1) readonly buffer OldLogs {
  Log old_logs[];
};
layout(binding = 2) writeonly buffer NewLogs {
  Log new_logs[];
};
layout(push_constant) uniform RidePush {
  RideTerms ride;
};

vec4 water_at(vec2 place) {
  return texelFetch(cells,
                    clamp(ivec2(place / ride.cell + 0.5 * float(ride.side)), 0, ride.side - 1), 0);
}

void main() {
  const uint index = gl_GlobalInvocationID.x;
  if (index >= ride.log_count) {
    return;
  }
  Log log = old_logs[index];
  const vec2 along = vec2(cos(log.yaw), sin(log.yaw));
  const vec4 head = water_at(log.place + 0.5 * log.span * along);
  const vec4 tail = water_at(log.place - 0.5 * log.span * along);
  log.afloat = saturate(0.5 * (head.x + tail.x) / (1.2 * log.girth));
  const float grip = 1.0 - exp(-2.0 * ride.seconds);
  const float freedom = smoothstep(0.7, 1.0, log.afloat);
  log.velocity = mix(log.velocity, 0.5 * (head.yz + tail.yz) * freedom, grip);
  log.spin =
      mix(log.spin, dot(head.yz - tail.yz, vec2(-along.y, along.x)) / log.span * freedom, grip);
  log.place += log.velocity * ride.seconds;
  log.yaw += log.spin * ride.seconds;
  log.age += ride.seconds;
  new_logs[index] = log;
}
