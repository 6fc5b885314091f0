#ifndef CANTRIP_KITS_TERRAIN_GPU_CANOPY_VIEW_SHARED_H
#define CANTRIP_KITS_TERRAIN_GPU_CANOPY_VIEW_SHARED_H

#include "kits/terrain/land_noise.shared.h"

CANTRIP_TERRAIN_BEGIN

/// A CanopyMap and its record, in one frame.
struct CanopyView {
  vec2 corner;
  vec2 extent;
  vec2 planted_low;
  vec2 planted_high;
  vec3 dark_color;
  float texel;
  vec3 pale_color;
  float palest;
  vec2 ranges;
  vec2 lean;
  float tallest;
  float usual_top;
  float translucency;
  float roughness;
  float likeness;  ///< How far painted forests take after its trees, from 0 to 1.
  uint casts_shadows;
  uint shows_levels;
  uint unused;
};

CANTRIP_SHARED_END

#endif
