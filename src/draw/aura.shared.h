#ifndef CANTRIP_DRAW_AURA_SHARED_H
#define CANTRIP_DRAW_AURA_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// A bid to light the figure that stands nearest to `feet`. The strongest is the one that shows.
struct AuraClaim {
  vec3 feet;
  float strength;
  vec3 rim_light;
  float rim_power;
  vec3 inner_light;
  float height;  ///< Of the figure, in metres.
  vec3 vein_light;
  float vein_frequency;  ///< Cells to the metre.
  vec3 sweep_light;
  float sweep_level;  ///< Where the band is, from 0 at the feet to 1 at the head.
  vec3 heat_light;
  float charring;     ///< How much of the figure's own colour is gone.
  float vein_width;   ///< As a share of a cell.
  float sweep_width;  ///< As a share of the height.
  float heat_cover;
  float risen;  ///< How far the pulses and the heat have climbed, in metres.
};

CANTRIP_SHARED_END

#endif
