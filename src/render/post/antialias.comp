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

/// Red counts for more than it does in luminance, or embers on blue stone would show no edge.
float level_of(vec3 color) {
  return dot(color, vec3(0.5, 0.4, 0.1));
}

vec4 as_displayed(vec4 levels) {
  return sqrt(levels / (levels + 0.5));
}

vec3 color_at(ivec2 pixel) {
  return texelFetch(source, clamp(pixel, ivec2(0), textureSize(source, 0) - 1), 0).rgb;
}

/// How far the edge runs each way, and the change that ends it there: 1 if the neighbour's side
/// takes over, and -1 if this pixel's does.
struct Run {
  vec2 lengths;
  vec2 changes;
};

/// Each tap lies on the edge, so it reads the mean of the two sides.
Run follow_edge(vec2 start, vec2 along, float own, float other) {
  Run run = Run(vec2(0.0), vec2(0.0));
  vec2 going = vec2(1.0);
  int taken = 0;
  do {
    run.lengths += going * (1.0 + 0.4 * float(taken));
    const vec3 behind = textureLod(filtered_source, start - along * run.lengths.x, 0.0).rgb;
    const vec3 ahead = textureLod(filtered_source, start + along * run.lengths.y, 0.0).rgb;
    const vec2 changes =
        (2.0 * vec2(level_of(behind), level_of(ahead)) - own - other) / (other - own);
    run.changes = mix(run.changes, changes, going);
    going *= step(abs(run.changes), vec2(0.5));
  } while (++taken < search_steps && going != vec2(0.0));
  return run;
}

/// The true edge slopes from the middle of a step to the end where the neighbour's side takes
/// over. A step of one or two pixels is a diagonal, whose corner is cut as well.
float coverage_by_neighbour(Run run) {
  const vec2 to_ends = run.lengths - 0.5;
  const vec2 shares =
      step(to_ends, to_ends.yx) * (0.5 - (to_ends - 0.22) / (to_ends.x + to_ends.y));
  return min(dot(shares, step(0.5, run.changes)), 0.5);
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
  const float own = level_of(centre);
  const vec4 round_about = vec4(level_of(left), level_of(right), level_of(above), level_of(below));
  const vec4 steps = abs(as_displayed(round_about) - as_displayed(vec4(own)));

  // The edge lies between this pixel and the neighbour that differs most.
  const bool is_level = steps.z + steps.w >= steps.x + steps.y;
  const vec2 pair = is_level ? steps.zw : steps.xy;
  const bool is_before = pair.x >= pair.y;

  vec3 color = centre;
  if (max(pair.x, pair.y) > edge_contrast) {
    const vec2 texel = 1.0 / vec2(size);
    const vec2 across = (is_level ? vec2(0.0, 1.0) : vec2(1.0, 0.0)) * (is_before ? -1.0 : 1.0);
    const vec3 other = is_level ? (is_before ? above : below) : (is_before ? left : right);
    const float coverage =
        coverage_by_neighbour(follow_edge(centre_of(pixel, size) + 0.5 * across * texel,
                                          abs(across.yx) * texel, own, level_of(other)));
    const vec2 weights = vec2(1.0 - coverage, coverage) / (0.5 + vec2(own, level_of(other)));
    color = (centre * weights.x + other * weights.y) / (weights.x + weights.y);
  }
  imageStore(target, pixel, vec4(color, 1.0));
}
