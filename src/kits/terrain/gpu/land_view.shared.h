#ifndef CANTRIP_KITS_TERRAIN_GPU_LAND_VIEW_SHARED_H
#define CANTRIP_KITS_TERRAIN_GPU_LAND_VIEW_SHARED_H

#include "kits/terrain/surface.shared.h"

CANTRIP_TERRAIN_BEGIN

/// The rings of a spoke that one thread of land_fan.comp works out.
const int run_rings = 16;

/// The ground is drawn just as it is walked on out to here, in metres, and then curves away.
const float level_range = 4000.0F;
const float earth_radius = 6.36e6F;

/// Places round the eye, on spokes at even angles and rings that widen with their range.
struct Fan {
  float first_angle;  ///< From +X toward +Z.
  float angle_step;
  float near_range;  ///< Within about this, the rings are evenly spaced.
  float growth;
};

/// One land in one frame. "Own" space is its world's.
struct LandView {
  mat4 own_from_local;
  SheetShape sheets[max_sheets];
  vec4 sheet_corners[max_sheets];  ///< In texels of the atlas, in x and y.
  Fan fan;
  vec3 eye;
  uint sheet_count;
  vec2 texel;  ///< As a share of the atlas.
  float highest;
  float cycle;  ///< How far the world's time is through `motion_period`, in radians.
  float snow_line;
  float wetness;
  float autumn;
  float pixel_spread;  ///< The width of a pixel of the G-buffer, for each metre of depth.
  float grass;
  float wind;
  vec2 wind_way;
};

/// Tufts lie on squares of ground round the eye, in tiers that are each twice as wide as the last.
struct TuftGrid {
  float spacing;  ///< In the first tier, in metres.
  int side;       ///< Of each tier, in tufts.
  int blades;     ///< In each tuft.
  float girth;    ///< Widens the blades, where there are too few to cover the ground.
};

/// The rows of 16 bytes that each boulder has in its buffer.
const int boulder_rows = 3;

CANTRIP_SHARED_END

#endif
