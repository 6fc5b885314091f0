#version 460
// The farthest of each square of depths, for culling.

#include "kits/imposter/gpu/wood_view.shared.h"
#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D depth_map;
layout(binding = 1) uniform writeonly image2D farthest_image;

void main() {
  const ivec2 square = this_pixel();
  if (is_outside(square, imageSize(farthest_image))) {
    return;
  }
  const vec2 texel = 1.0 / vec2(textureSize(depth_map, 0));
  vec4 farthest = vec4(0.0);
  for (int y = 1; y < farthest_ratio; y += 2) {
    for (int x = 1; x < farthest_ratio; x += 2) {
      const vec2 corner = vec2(square * farthest_ratio + ivec2(x, y));
      farthest = max(farthest, textureGather(depth_map, corner * texel));
    }
  }
  imageStore(farthest_image, square,
             vec4(max(max(farthest.x, farthest.y), max(farthest.z, farthest.w))));
}
