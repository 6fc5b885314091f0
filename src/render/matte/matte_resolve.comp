#version 460
// Averages the samples of each pixel, and fades the gutter.

#include "render/matte/stretched_alpha.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D colors;
layout(binding = 1) uniform sampler2D depths;
layout(binding = 2) uniform sampler2D normals;
layout(binding = 3) uniform writeonly image2D color_image;
layout(binding = 4) uniform writeonly image2D depth_image;
layout(binding = 5) uniform writeonly image2D matte_image;
layout(push_constant) uniform Push {
  vec3 backdrop_color;
  float gutter;
};

/// The outer quarter of the gutter, and at least its last pixel, is empty.
float kept_at(ivec2 pixel, ivec2 size) {
  const vec2 inward = vec2(min(pixel, size - 1 - pixel)) + 0.5;
  const vec2 kept = smoothstep(max(0.25 * gutter, 0.5), max(gutter, 1.0), inward);
  return gutter > 0.0 ? kept.x * kept.y : 1.0;
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(color_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const int across = textureSize(colors, 0).x / size.x;
  vec4 color = vec4(0.0);
  vec3 normal = vec3(0.0);
  for (int index = 0; index < across * across; ++index) {
    const ivec2 texel = pixel * across + ivec2(index % across, index / across);
    color += texelFetch(colors, texel, 0);
    normal += texelFetch(normals, texel, 0).xyz;
  }
  color /= float(across * across);
  normal /= float(across * across);

  const float kept = kept_at(pixel, size);
  const float alpha = clamp(1.0 - transmittance_of(color.a), 0.0, 1.0);
  imageStore(color_image, pixel, vec4(mix(backdrop_color, color.rgb, kept), 1.0));
  imageStore(depth_image, pixel, texelFetch(depths, pixel * across + across / 2, 0));
  imageStore(matte_image, pixel, vec4(normal, alpha) * kept);
}
