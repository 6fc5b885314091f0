#ifndef CANTRIP_RENDER_MARKS_MARKS_SHARED_H
#define CANTRIP_RENDER_MARKS_MARKS_SHARED_H

#include "draw/mark.shared.h"

CANTRIP_SHARED_BEGIN

/// The most in one dispatch.
const uint max_marks = 256U;

/// No style paints further than this outside its radius, or to the side of its line.
CANTRIP_SHARED_FUNCTION float mark_margin(Mark mark) {
  if (mark.style == mark_front) {
    // A bend bows out from its chord by less than this.
    const vec2 slopes = abs(vec2(mark.own[0]));
    return 2.0F * mark.width + 0.15F * mark.radius * (slopes.x + slopes.y);
  }
  return mark.radius * (mark.style == mark_scorch   ? 0.0F
                        : mark.style == mark_pool   ? 0.3F
                        : mark.style == mark_crater ? 0.08F
                                                    : 0.04F);
}

struct MarkBatch {
  ivec2 first_pixel;
  uint count;
};

CANTRIP_SHARED_END

#endif
