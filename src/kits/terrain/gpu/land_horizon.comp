#version 460
// Carries the highest tangent outward along a spoke, from each run of rings to the next (fan.glsl).

#include "kits/terrain/gpu/land_view.shared.h"

layout(local_size_x = 64) in;
layout(binding = 0) uniform sampler2D fan_map;
layout(binding = 1) uniform writeonly image2D horizon_image;

void main() {
  const int spoke = int(gl_GlobalInvocationID.x);
  const ivec2 size = imageSize(horizon_image);
  if (spoke >= size.x) {
    return;
  }
  float highest = -1e30;
  for (int run = 0; run < size.y; ++run) {
    highest = max(highest, texelFetch(fan_map, ivec2(spoke, (run + 1) * run_rings - 1), 0).y);
    imageStore(horizon_image, ivec2(spoke, run), vec4(highest));
  }
}
