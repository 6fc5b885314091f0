#ifndef CANTRIP_RENDER_MARKS_PLATFORM_GLSL
#define CANTRIP_RENDER_MARKS_PLATFORM_GLSL

#include "render/marks/paint.glsl"

Paint paint_platform(Mark mark, Spot spot) {
  return Paint(within(spot.range, mark.radius * mark.spread, mark.width), 1.0, vec3(0.0),
               vec2(0.0));
}

#endif
