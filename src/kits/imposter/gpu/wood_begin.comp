#version 460
// Starts each pixel's key from what the G-buffer has there.

#include "kits/imposter/gpu/keys.glsl"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

layout(binding = 1) uniform sampler2D depth_map;
layout(binding = 2) writeonly buffer Keys {
  uvec2 keys[];
};

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = textureSize(depth_map, 0);
  if (!is_outside(pixel, size)) {
    const float nearness = view.near_distance / texelFetch(depth_map, pixel, 0).x;
    keys[key_index(pixel, size.x)] = key_of(clamp(nearness, least_nearness, 1.0), no_planting);
  }
}
