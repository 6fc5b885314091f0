// What a stream layer puts in a draw list, beside its limbs.
#ifndef CANTRIP_LAYERS_STREAM_STREAM_SHARED_H
#define CANTRIP_LAYERS_STREAM_STREAM_SHARED_H

#include "draw/whip_limb.shared.h"

CANTRIP_SHARED_BEGIN

/// Drops and the body draw together, and merge, within this many metres.
const float water_cling = 0.11F;

/// The caustic lies within this many metres of the ground under the body.
const float caustic_reach = 1.5F;

/// Lobes and ripples widen a crown by less than this factor.
const float crown_overreach = 1.5F;

// The sets of a body's parts (render/veils/limb_grid.shared.h).
const int water_spine_set = 0;
const int water_drop_set = 1;
const int water_caustic_set = 2;
const int water_crown_set = 3;

/// The thin, flaring wall of a splash. With no height, there is none.
struct SplashCrown {
  vec3 centre;
  float radius;  ///< At its foot.
  float height;  ///< Of its tallest fingers.
  float flare;   ///< How much wider it is up there, in metres.
  float thickness;
  float holes;  ///< From 0 to 1, as it tears apart.
};

struct WaterBody {
  uint first_limb;
  uint limb_count;
  uint drop_count;  ///< Drops are the limbs that come next.
  float phase;
  SplashCrown crown;
  vec3 absorption;  ///< A metre.
  float refraction;
  vec3 inner_light;
  float ripple;  ///< Height, as a share of the radius.
  vec3 foam_color;
  float foam;
  vec3 caustic;
  float floor;      ///< The lowest that the caustic falls.
  float frequency;  ///< Of the ripples, in features a metre.
  float reflection;
  float glint;
  float seed;
  vec2 origin;  ///< Of the caustic, in x and z. It stays put as the camera moves.
  vec2 facing;  ///< The cosine and the sine of the crown's yaw.

  vec3 padding;
  float scale;  ///< The layer's, which multiplies the lengths at the top of this file.
};

CANTRIP_SHARED_END

#endif
