#ifndef CANTRIP_RENDER_MARKS_MARKS_SHARED_H
#define CANTRIP_RENDER_MARKS_MARKS_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// Of more marks of one style than this, the latest are painted.
const uint max_marks_of_a_style = 256U;

struct MarkBatch {
  ivec2 first_pixel;
  uint count;
};

CANTRIP_SHARED_END

#endif
