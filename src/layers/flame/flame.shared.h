// What a flame layer puts in a draw list, beside its limbs.
#ifndef CANTRIP_LAYERS_FLAME_FLAME_SHARED_H
#define CANTRIP_LAYERS_FLAME_FLAME_SHARED_H

#include "draw/whip_limb.shared.h"

CANTRIP_SHARED_BEGIN

const int flame_ramp_stops = 6;

/// No noise takes a flame further than this many radii from its spine, before it licks upward.
const float flame_extent = 2.0F;

struct FlameBody {
  uint first_limb;
  uint limb_count;
  float step;  ///< Of the march at high quality, in metres.
  float phase;
  vec3 frequency;  ///< Of the noise along, up and across, in features a metre.
  float turbulence;
  float tear;
  float lick;
  float heat;
  float density;  ///< Extinction a metre.
  vec3 soot_color;
  float soot;
  vec4 ramp[flame_ramp_stops];  ///< Light, from the coolest fire to the hottest.
};

CANTRIP_SHARED_END

#endif
