#version 460
// Empties the two images of tufts.glsl. A slow rasteriser takes far longer to clear them.

#include "render/pixel_kernel.glsl"

layout(binding = 0, r32ui) uniform writeonly uimage2D color_words;
layout(binding = 1, r32ui) uniform writeonly uimage2D shape_words;

void main() {
  const ivec2 pixel = this_pixel();
  if (!is_outside(pixel, imageSize(color_words))) {
    imageStore(color_words, pixel, uvec4(0U));
    imageStore(shape_words, pixel, uvec4(0U));
  }
}
