#version 460
// Smooths stair-steps by finding where each one starts and ends, after Lottes, "FXAA" (2009).
// It has no sub-pixel blur, which would smear sparks, and it blends as if after tone mapping.

#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D source;
layout(binding = 1) uniform sampler2D filtered_source;
layout(binding = 2) uniform writeonly image2D target;

layout(constant_id = 0) const int search_steps = 8;

/// The least step in displayed brightness that counts as an edge.
const float edge_contrast = 0.045;

float brightness(vec3 color) {
  const float light = luminance(color);
  return sqrt(light / (light + 0.5));
}

vec3 color_at(ivec2 pixel) {
  return texelFetch(source, clamp(pixel, ivec2(0), textureSize(source, 0) - 1), 0).rgb;
}

/// How far the edge runs each way from `start`, and the change in brightness that ends it there.
struct Run {
  vec2 lengths;
  vec2 changes;
};

Run follow_edge(vec2 start, vec2 along, float level, float tolerance) {
  Run run = Run(vec2(0.0), vec2(0.0));
  vec2 going = vec2(1.0);
  for (int index = 0; index < search_steps && going != vec2(0.0); ++index) {
    run.lengths += going * (1.0 + 0.4 * float(index));
    const vec2 seen =
        vec2(brightness(textureLod(filtered_source, start - along * run.lengths.x, 0.0).rgb),
             brightness(textureLod(filtered_source, start + along * run.lengths.y, 0.0).rgb));
    run.changes = mix(run.changes, seen - level, going);
    going *= step(abs(run.changes), vec2(tolerance));
  }
  return run;
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(target);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec3 centre = color_at(pixel);
  const vec3 left = color_at(pixel - ivec2(1, 0));
  const vec3 right = color_at(pixel + ivec2(1, 0));
  const vec3 above = color_at(pixel - ivec2(0, 1));
  const vec3 below = color_at(pixel + ivec2(0, 1));
  const float own = brightness(centre);
  const vec4 steps =
      vec4(brightness(left), brightness(right), brightness(above), brightness(below)) - own;
  const vec4 sizes = abs(steps);

  // The edge lies between this pixel and the neighbour that differs most.
  const bool is_level = sizes.z + sizes.w >= sizes.x + sizes.y;
  const vec2 pair = is_level ? steps.zw : steps.xy;
  const bool is_before = abs(pair.x) >= abs(pair.y);
  const float contrast = is_before ? pair.x : pair.y;

  vec3 color = centre;
  if (abs(contrast) > edge_contrast) {
    const vec2 across = (is_level ? vec2(0.0, 1.0) : vec2(1.0, 0.0)) * (is_before ? -1.0 : 1.0);
    const vec2 texel = 1.0 / vec2(size);
    const vec3 other = is_level ? (is_before ? above : below) : (is_before ? left : right);
    const float level = brightness(0.5 * (centre + other));
    const Run run = follow_edge(centre_of(pixel, size) + 0.5 * across * texel,
                                abs(across.yx) * texel, level, 0.2 * abs(contrast));

    // The true edge slopes from the middle of a step to the end where the neighbour's side takes
    // over. A step of one or two pixels is a diagonal, whose corner is cut as well.
    const vec2 to_ends = run.lengths - 0.5;
    const float span = to_ends.x + to_ends.y;
    const vec2 shares = step(to_ends, to_ends.yx) * (0.5 - (to_ends - 0.22) / span);
    const float coverage =
        min(dot(shares, step(0.2 * contrast * contrast, run.changes * contrast)), 0.5);
    const vec2 weights =
        vec2(1.0 - coverage, coverage) / (0.5 + vec2(luminance(centre), luminance(other)));
    color = (centre * weights.x + other * weights.y) / (weights.x + weights.y);
  }
  imageStore(target, pixel, vec4(color, 1.0));
}
