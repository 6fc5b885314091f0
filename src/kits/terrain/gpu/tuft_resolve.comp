#version 460
// Puts the nearest blade of each pixel in the G-buffer (tufts.glsl).

#include "kits/terrain/gpu/tufts.glsl"
#include "render/gbuffer_images.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 4, r32f) uniform image2D depth_image;
layout(binding = 5, r32ui) uniform readonly uimage2D color_words;
layout(binding = 6, r32ui) uniform readonly uimage2D shape_words;

void main() {
  const ivec2 pixel = this_pixel();
  if (is_outside(pixel, imageSize(depth_image))) {
    return;
  }
  const uint color = imageLoad(color_words, pixel).x;
  const float depth = depth_from_bits(color);
  if (color == 0U || depth >= imageLoad(depth_image, pixel).x) {
    return;
  }
  // It counts as ground, so that a mark burns it.
  const uint shape = imageLoad(shape_words, pixel).x;
  store_surface(pixel, Surface(color_from_bits(color) * shade_from_bits(shape), 0.0,
                               normal_from_bits(shape), 0.9, vec3(0.0), 0.0, true));
  imageStore(depth_image, pixel, vec4(depth));
}
