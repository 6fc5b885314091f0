#version 460
// Brings supersampled surfaces down to the size of the picture.

#include "render/pixel_kernel.glsl"

layout(binding = 1) uniform sampler2D color_map;
layout(binding = 2) uniform sampler2D depth_map;
layout(binding = 3) uniform writeonly image2D color_image;
layout(binding = 4) uniform writeonly image2D depth_image;

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(color_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const ivec2 source_size = textureSize(color_map, 0);
  const vec2 scale = vec2(source_size) / vec2(size);
  const vec2 centre = (vec2(pixel) + 0.5) * scale;

  // Bright texels count for less, as they would after tone mapping. Otherwise the least touch of
  // a flame would fill a pixel, and its edge would stay as jagged as before.
  vec4 sum = vec4(0.0);
  for (int index = 0; index < 9; ++index) {
    const ivec2 texel = ivec2(centre) + ivec2(index % 3, index / 3) - 1;
    const vec2 tent = max(1.0 - abs(vec2(texel) + 0.5 - centre) / (0.8 * scale), 0.0);
    const vec3 color = texelFetch(color_map, clamp(texel, ivec2(0), source_size - 1), 0).rgb;
    sum += vec4(color, 1.0) * tent.x * tent.y / (1.0 + 2.0 * luminance(color));
  }
  imageStore(color_image, pixel, vec4(sum.rgb / sum.a, 1.0));
  imageStore(depth_image, pixel, texelFetch(depth_map, ivec2(centre), 0));
}
