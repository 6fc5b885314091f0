#ifndef CANTRIP_GUI_SCREEN_SHAPE_SHARED_H
#define CANTRIP_GUI_SCREEN_SHAPE_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint screen_shape_rows = 8U;

/// A control point this far out stands for lifting the pen.
const float pen_lifted = 1e30F;

/// One quadratic Bezier curve of an outline, which starts where the last one ended.
struct OutlineStep {
  vec2 control;
  vec2 end;
};

/// A rounded box or an outline, in a screen's units. It is read as rows of floats, so it holds its
/// whole numbers as floats too. Colours are sRGB, premultiplied.
struct ScreenShape {
  vec2 centre;
  vec2 half_size;
  vec2 axis;  ///< Of its width.
  float radius;
  float border;  ///< If above 0, only this much inside the edge is painted.
  vec4 first_color;
  vec4 last_color;
  vec2 gradient_start;
  vec2 gradient_reach;
  vec2 clip_centre;
  vec2 clip_half_size;
  float clip_radius;
  float blur;
  float is_radial;
  float density;  ///< The share of its box that an outline fills.
  float first_step;
  float step_count;
  float scale;  ///< Of the outline, whose steps are measured from the centre.
  float unused;
};

#ifdef __cplusplus
static_assert(sizeof(ScreenShape) == screen_shape_rows * sizeof(vec4));

/// How far a shape's paint can be from its centre, along the screen's axes.
inline vec2 reach_of(const ScreenShape& shape) {
  const vec2 lean = glm::abs(shape.axis);
  return lean * shape.half_size.x + vec2(lean.y, lean.x) * shape.half_size.y + shape.blur;
}
#endif

CANTRIP_SHARED_END

#endif
