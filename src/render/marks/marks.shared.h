#ifndef CANTRIP_RENDER_MARKS_MARKS_SHARED_H
#define CANTRIP_RENDER_MARKS_MARKS_SHARED_H

#include "draw/mark.shared.h"

CANTRIP_SHARED_BEGIN

/// The most in one dispatch.
const uint max_marks = 256U;

/// No style paints further than this outside its radius, or to the side of its line.
CANTRIP_SHARED_FUNCTION float mark_margin(Mark mark) {
  const float band = mark.style == mark_scorch ? 0.0F : 2.0F * mark.width;
  return mark.style == mark_front ? band : band + 0.1F * mark.radius;
}

struct MarkBatch {
  ivec2 first_pixel;
  uint count;
};

CANTRIP_SHARED_END

#endif
