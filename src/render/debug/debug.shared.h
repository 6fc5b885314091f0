#ifndef CANTRIP_RENDER_DEBUG_DEBUG_SHARED_H
#define CANTRIP_RENDER_DEBUG_DEBUG_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

// Both scales are logarithmic: each stop of a legend is a fixed multiple of the one before.
const float layers_at_first_stop = 1.0F;
const float layers_stop_ratio = 4.0F;
const float metres_at_first_stop = 2.0F;
const float metres_stop_ratio = 2.0F;

const uint max_legend_stops = 7U;

struct LegendRamp {
  vec4 stops[max_legend_stops];  ///< In encoded sRGB.
  uint count;
};

CANTRIP_SHARED_END

#endif
