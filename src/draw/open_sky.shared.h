#ifndef CANTRIP_DRAW_OPEN_SKY_SHARED_H
#define CANTRIP_DRAW_OPEN_SKY_SHARED_H

#include "draw/atmosphere.shared.h"

CANTRIP_SHARED_BEGIN

/// The sun or the moon. Its lights are what a white surface that faces it shows above the air.
struct SkyLamp {
  vec3 direction;
  float radius;  ///< An angle.
  vec3 on_surfaces;
  float padding;
  vec3 on_air;
  float more_padding;
  vec3 disc;  ///< How bright it is drawn, which is far less than it is.
  float last_padding;
};

/// With one of these in its list, a frame stands in a planet's air (docs/sky.md). All of its light
/// is already exposed. Add it with `add_open_sky`.
struct OpenSky {
  Atmosphere air;
  SkyLamp sun;
  SkyLamp moon;

  vec3 up;         ///< From the planet's centre through the origin of local space.
  float altitude;  ///< Of that origin, in kilometres.

  vec3 moon_lit_from;    ///< Gives its face a phase.
  float scene_altitude;  ///< Where the ambient light is gathered, in kilometres.

  vec3 zenith_tint;
  float ambient;  ///< Multiplies the sky's light on surfaces.
  vec3 horizon_tint;
  float night_vision;  ///< From 0 to 1: how far what the sky lights has lost its colour.

  vec3 night_glow;  ///< Light from all round, which keeps a night with no moon from being black.
  float stars;

  // Mist is even up to its level, which is a local height, and thins by e in each depth above it.
  float mist_density;  ///< For each metre.
  float mist_level;
  float mist_depth;
  float cirrus;  ///< From 0 to 1.

  vec2 map_place;  ///< The origin of local space in its world, in kilometres east and south.
  vec2 map_east;   ///< That world's east, in local x and z.

  float drift;       ///< How far the wind has carried the cirrus, in kilometres.
  uint moon_is_key;  ///< Unless 0, the moon lights surfaces and casts shadows in place of the sun.
  float shade_lift;  ///< Multiplies the sky's light on matt surfaces, and not what they mirror.
  float padding;
};

CANTRIP_SHARED_END

#endif
