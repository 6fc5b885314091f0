#version 460
// Lays the veils over the lit scene.

#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D veil_colors;
layout(binding = 1, rgba16f) uniform image2D picture;
layout(push_constant) uniform Push {
  ivec2 first_pixel;
};

void main() {
  const ivec2 pixel = first_pixel + this_pixel();
  if (is_outside(pixel, imageSize(picture))) {
    return;
  }
  const vec4 veil = texelFetch(veil_colors, pixel, 0);
  imageStore(picture, pixel, veil + (1.0 - veil.a) * imageLoad(picture, pixel));
}
