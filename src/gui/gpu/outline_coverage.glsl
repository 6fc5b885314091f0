// The area of a pixel that an outline covers. Its curves are moved into the pixel's own space, and
// each adds the signed area between itself and the pixel's side, as in a scanline rasteriser such
// as FreeType's. That is a box filter at any scale and slant, with no texture and no samples.
#ifndef CANTRIP_GUI_GPU_OUTLINE_COVERAGE_GLSL
#define CANTRIP_GUI_GPU_OUTLINE_COVERAGE_GLSL

#include "gui/screen_shape.shared.h"
#include "render/math.glsl"

/// How far, in pixels, a chord may stray from its curve.
const float chord_tolerance = 0.03;
const float most_chords = 96.0;

/// The part of the unit square to the left of a line, signed by whether the line runs down.
float area_left_of(vec2 from, vec2 to) {
  const vec2 heights = clamp(vec2(from.y, to.y), 0.0, 1.0);
  const float rise = to.y - from.y;
  const vec2 shares = clamp((heights - from.y) / (abs(rise) > 1e-9 ? rise : 1.0), 0.0, 1.0);
  const vec2 ends = from.x + (to.x - from.x) * shares;
  const vec2 span = vec2(min(ends.x, ends.y), max(ends.x, ends.y));
  const vec2 inside = clamp(span, 0.0, 1.0);
  const vec2 beyond = max(span, 1.0);
  const float width = span.y - span.x;
  const float integral =
      0.5 * (inside.x + inside.y) * (inside.y - inside.x) + (beyond.y - beyond.x);
  return (heights.y - heights.x) * (width > 1e-5 ? integral / width : inside.x);
}

float area_left_of(vec2 from, vec2 control, vec2 to) {
  // A curve that stays clear of the pixel counts for the same as its chord.
  const vec2 low = min(min(from, to), control);
  const vec2 high = max(max(from, to), control);
  const bool is_near = max(low.x, low.y) < 1.0 && min(high.x, high.y) > 0.0;
  const float bulge = 0.25 * length(from - 2.0 * control + to);
  const float chords = is_near ? clamp(ceil(sqrt(bulge / chord_tolerance)), 1.0, most_chords) : 1.0;

  float area = 0.0;
  float chord = 0.0;
  vec2 start = from;
  do {
    const float along = ++chord / chords;
    const vec2 end =
        chord == chords ? to : mix(mix(from, control, along), mix(control, to, along), along);
    area += area_left_of(start, end);
    start = end;
  } while (chord < chords);
  return area;
}

/// `point` is the pixel's centre in the outline's units, and `to_pixels` converts those.
float outline_coverage(samplerBuffer steps, int first, int count, vec2 point, mat2 to_pixels) {
  float area = 0.0;
  vec2 from = vec2(0.0);
  int index = 0;
  do {
    const vec4 next = texelFetch(steps, first + index);
    const bool is_lifted = next.x > 0.5 * pen_lifted;
    const vec2 to = to_pixels * (next.zw - point) + 0.5;
    const vec2 control = is_lifted ? to : to_pixels * (next.xy - point) + 0.5;
    area += area_left_of(is_lifted ? to : from, control, to);
    from = to;
  } while (++index < count);
  return saturate(abs(area));
}

#endif
