#version 460
// Blurs a level of bloom into the next larger one.

#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D smaller;
layout(binding = 1, rgba16f) uniform image2D larger;
layout(push_constant) uniform Push {
  float spread;
};

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(larger);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 reach = 0.6 / vec2(textureSize(smaller, 0));
  vec3 sum = vec3(0.0);
  for (int corner = 0; corner < 4; ++corner) {
    const vec2 offset = (vec2(corner & 1, corner >> 1) * 2.0 - 1.0) * reach;
    sum += textureLod(smaller, centre_of(pixel, size) + offset, 0.0).rgb;
  }
  imageStore(larger, pixel, vec4(mix(imageLoad(larger, pixel).rgb, 0.25 * sum, spread), 1.0));
}
