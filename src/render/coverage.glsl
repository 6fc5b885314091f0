// Anti-aliased edges and lines. A footprint is a pixel's size, in the units of the distance.
#ifndef CANTRIP_RENDER_COVERAGE_GLSL
#define CANTRIP_RENDER_COVERAGE_GLSL

#include "render/math.glsl"

/// The share of a pixel that is inside a shape.
float inside_of(float signed_distance, float footprint) {
  return saturate(0.5 - signed_distance / footprint);
}

/// The share of a pixel that a line covers. One thinner than a pixel fades instead of breaking up.
float line_coverage(float from_middle, float half_width, float footprint) {
  const float drawn = max(half_width, 0.5 * footprint);
  return inside_of(abs(from_middle) - drawn, footprint) * half_width / drawn;
}

/// Likewise for a line of light, whose profile is a Gaussian.
float soft_line_coverage(float from_middle, float half_width, float footprint) {
  const float drawn = max(half_width, 0.7 * footprint);
  const float across = from_middle / drawn;
  return exp(-across * across) * half_width / drawn;
}

/// 1 well inside `edge`, and 0 beyond it.
float within(float value, float edge, float softness) {
  return 1.0 - smoothstep(edge - softness - 1e-5, edge, value);
}

#endif
