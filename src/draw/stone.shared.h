#ifndef CANTRIP_DRAW_STONE_SHARED_H
#define CANTRIP_DRAW_STONE_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

// The forms of stone. Each is cut from the box of its half sizes, differently for each seed.
const uint stone_block = 0U;    ///< Flat faces, with every corner chipped by its own amount.
const uint stone_plate = 1U;    ///< A flat shard with an uneven outline. Its Y is its thickness.
const uint stone_boulder = 2U;  ///< Broken on all sides.
const uint stone_ashlar = 3U;   ///< A block that is chipped at +Z only, so a wall of them is tight.
const uint stone_crystal = 4U;  ///< A regular octagonal prism along Y, whose sides touch the box.
const uint stone_crag = 5U;     ///< A splinter along Y, snapped off at a slant.

/// The points of the one mesh: three at each corner of a box, and then one in each face.
const uint stone_corner_points = 24U;

/// One stone as it stands in this frame. draw/stone.hpp makes them.
///
/// A point (x, y, z) of the box from -1 to 1 lies, along the stone's own axes, at
///   X = half_size.x * x * (1 + taper.x * y) * (1 + wedge * z) + shear.x * y
///   Y = half_size.y * y
///   Z = half_size.z * z * (1 + taper.y * y) + shear.y * y
struct Stone {
  vec3 centre;
  uint form;
  vec4 rotation;  ///< A unit quaternion, with its real part in w.
  vec3 half_size;
  uint seed;
  /// With Y pointing out of an arch or a ring, `taper.x` is half_size.y over the radius.
  vec2 taper;
  float glow;  ///< Multiplies all the light of its look.
  uint look;   ///< An index among the list's StoneLooks.
  vec2 shear;
  float wedge;
  float chip;  ///< How much of a block's corners is knocked off, from 0 to 1.
  vec3 spill;  ///< Along its own axes, toward a side that the glow washes. Longer is brighter.
  float tone;  ///< Multiplies its colour.
};

/// What many stones share. `Rock` (draw/stone.hpp) describes the members.
struct StoneLook {
  vec3 color;
  float roughness;
  vec3 vein_color;
  float metallic;
  vec3 moss_color;
  float moss;
  vec3 glow_color;
  float seam_glow;
  float grain;
  float relief;
  float strata;
  float wear;
  float cracks;
  float crack_size;
  float crack_glow;
  float glass;        ///< Above 0 it is glass, whose swirl runs from `vein_color` to `glow_color`.
  vec3 swirl_foot;    ///< The swirl winds about the upright through this point.
  float swirl_phase;  ///< In turns, from 0 to 1.

  vec3 padding;
  float scale;  ///< Of the patterns whose sizes the shaders fix.
};

CANTRIP_SHARED_END

#endif
