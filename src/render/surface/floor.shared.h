#ifndef CANTRIP_RENDER_SURFACE_FLOOR_SHARED_H
#define CANTRIP_RENDER_SURFACE_FLOOR_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// Flagstones (draw/frame.hpp), placed in local space.
struct FloorConstants {
  vec3 color;
  float stone_size;
  vec3 joint_color;
  float joint_width;
  vec3 anchor;  ///< A point of the floor, from which its pattern is measured.
  float variation;
  float relief;
  float roughness;
  uint is_present;
  float gap_radius;  ///< Of the disc that is left for a Relief to fill.
  vec2 gap_centre;   ///< From the anchor.
};

CANTRIP_SHARED_END

#endif
