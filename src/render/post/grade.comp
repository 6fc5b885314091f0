#version 460
// From scene light to the screen in one pass: haze, the lens, bloom, ACES, the grade and grain.

#include "render/noise.glsl"
#include "render/pixel_kernel.glsl"
#include "render/post/grade.shared.h"
#include "render/post/tone_map.glsl"

layout(binding = 0) uniform sampler2D scene;
layout(binding = 1) uniform sampler2D bloom;
layout(binding = 2) uniform sampler2D haze_offsets;
layout(binding = 3) uniform writeonly image2D display;
layout(push_constant) uniform Push {
  GradeConstants grade;
};

layout(constant_id = 0) const bool has_aberration = true;

/// `outward` is 1 long at the picture's corners.
vec3 through_lens(vec2 uv, vec2 outward) {
  vec3 sharp = textureLod(scene, uv, 0.0).rgb;
  if (has_aberration) {
    const vec2 fringe = outward * dot(outward, outward) * 0.006 * grade.aberration;
    sharp.rb = vec2(textureLod(scene, uv - fringe, 0.0).r, textureLod(scene, uv + fringe, 0.0).b);
  }
  const vec3 light = sharp + textureLod(bloom, uv, 0.0).rgb * grade.bloom + grade.flash;
  return light * (1.0 - grade.vignette * smoothstep(0.08, 1.1, dot(outward, outward)));
}

vec3 graded(vec3 color) {
  color = mix(vec3(luminance(color)), color, grade.saturation);
  const float pivot = 0.4;
  color = pivot * pow(max(color, 1e-6) / pivot, vec3(grade.contrast));
  return color * grade.gain + grade.lift * (1.0 - color);
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(display);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const vec2 bent = uv + textureLod(haze_offsets, uv, 0.0).xy * grade.haze;
  const vec3 light = through_lens(bent, (uv - 0.5) * sqrt(2.0)) * grade.exposure;
  vec3 color = graded(encode_srgb(tone_map(clamp(light, 0.0, 1e4))));

  const uint bits = hash(grade.grain_seed, uint(pixel.x) | uint(pixel.y) << 16U);
  const float speck = unit_float(bits) - unit_float(bits << 16U);
  const float level = saturate(luminance(color));
  color += speck * grade.grain * 0.16 * sqrt(level) * (1.0 - level);
  // A fixed dither of one step keeps dark gradients from banding, even with no grain.
  color += (pixel_dither(vec2(pixel)) - 0.5) * (0.98 / 255.0);
  imageStore(display, pixel, vec4(color, 1.0));
}
