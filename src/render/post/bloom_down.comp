#version 460
// Makes a smaller level of bloom from four bilinear taps.

#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D source;
layout(binding = 1) uniform writeonly image2D target;
layout(push_constant) uniform Push {
  float threshold;
};

/// The first level keeps only what is bright.
layout(constant_id = 0) const bool is_first = false;

/// Light beyond this adds little more, so that one hot spark cannot flood the picture.
const float bloom_ceiling = 24.0;

vec3 bright_part(vec3 color) {
  const float peak = max(max(color.r, color.g), color.b);
  return color * (peak / (peak + threshold + 1e-5)) / (1.0 + peak / bloom_ceiling);
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(target);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 reach = (is_first ? 0.28 : 0.4) / vec2(size);
  vec3 sum = vec3(0.0);
  for (int corner = 0; corner < 4; ++corner) {
    const vec2 offset = (vec2(corner & 1, corner >> 1) * 2.0 - 1.0) * reach;
    const vec3 color = textureLod(source, centre_of(pixel, size) + offset, 0.0).rgb;
    sum += is_first ? bright_part(color) : color;
  }
  imageStore(target, pixel, vec4(0.25 * sum, 1.0));
}
