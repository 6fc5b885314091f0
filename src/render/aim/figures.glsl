// Distances to the plane figures that indicators are made of. They are negative inside.
#ifndef CANTRIP_RENDER_AIM_FIGURES_GLSL
#define CANTRIP_RENDER_AIM_FIGURES_GLSL

#include "render/geometry.glsl"

float from_box(vec2 point, vec2 half_size, float rounding) {
  const float corner = min(rounding, min(half_size.x, half_size.y));
  const vec2 beyond = abs(point) - half_size + corner;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

float from_diamond(vec2 point, float radius) {
  return (abs(point.x) + abs(point.y) - radius) * sqrt(0.5);
}

/// Exact, also beyond its corners. The barbs are at y = 0, the tip is at y = `size.y`, and the back
/// is cut in by `barb` of that.
float from_arrowhead(vec2 point, vec2 size, float barb) {
  const vec2 folded = vec2(abs(point.x), point.y);
  const vec2 corner = vec2(0.5 * size.x, 0.0);
  const float notch = barb * size.y;
  const float range = min(from_segment(folded, corner, vec2(0.0, size.y)),
                          from_segment(folded, corner, vec2(0.0, notch)));
  const float inward = 1.0 - folded.x / max(corner.x, 1e-5);
  return folded.y > notch * inward && folded.y < size.y * inward ? -range : range;
}

#endif
