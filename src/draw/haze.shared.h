#ifndef CANTRIP_DRAW_HAZE_SHARED_H
#define CANTRIP_DRAW_HAZE_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint max_haze_volumes = 32U;

/// An upright column of hot air, which bends whatever is seen through it.
struct HazeVolume {
  vec3 base;
  float radius;
  float height;
  float strength;   ///< The largest displacement, in metres at the column.
  float cell_size;  ///< The size of a ripple, in metres.
  float risen;      ///< How far the ripples have climbed, in metres.

  vec3 padding;
  float drifted;  ///< How far the finer ripples have slid over them, in their own widths.
};

CANTRIP_SHARED_END

#endif
