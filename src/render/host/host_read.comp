#version 460
// Copies a host's picture as our light, and its depth as metres.

#include "render/host/host_coding.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 1) uniform sampler2D host_colors;
layout(binding = 2) uniform sampler2D host_depths;
layout(binding = 3) uniform writeonly image2D light_image;
layout(binding = 4) uniform writeonly image2D depth_image;

void main() {
  const ivec2 pixel = this_pixel();
  if (is_outside(pixel, imageSize(light_image))) {
    return;
  }
  imageStore(light_image, pixel, vec4(light_from_host(texelFetch(host_colors, pixel, 0).rgb), 1.0));
  imageStore(depth_image, pixel, vec4(metres_from_host(texelFetch(host_depths, pixel, 0).x)));
}
