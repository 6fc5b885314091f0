#version 460
// Empties four texels of the cascades that kernels draw into. A slow rasteriser takes far longer.

#include "render/pixel_kernel.glsl"

layout(binding = 0, r32ui) uniform writeonly uimage2D atlas;

void main() {
  const ivec2 first = 2 * this_pixel();
  if (!is_outside(first, imageSize(atlas))) {
    for (int index = 0; index < 4; ++index) {
      imageStore(atlas, first + ivec2(index & 1, index >> 1), uvec4(0U));
    }
  }
}
