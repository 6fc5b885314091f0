#ifndef CANTRIP_LAYERS_APERTURE_APERTURE_SHARED_H
#define CANTRIP_LAYERS_APERTURE_APERTURE_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint apertures_per_dispatch = 256U;

/// A hole in the air and the burning circle round it, as they are in this frame. Angles run from
/// the foot of the circle, the way that its spark goes.
struct ApertureDraw {
  vec3 centre;
  float radius;
  vec3 across;  ///< Toward the side that the spark climbs first.
  float hole_radius;
  vec3 hole_color;
  float hole_edge;  ///< Width of the hole's soft edge.
  vec4 glow[4];     ///< From cold to white-hot.
  float drawn;      ///< The angle that the spark has come. Past a full turn, the stroke is closing.
  float feather;    ///< Length over which each end of the stroke fades.
  float trail;
  float trail_heat;
  float width;
  float inner;
  float outer;
  float halo;
  float heat;
  float strands;  ///< How many.
  float strand_spread;
  float turned;  ///< How far the strands have gone round, in turns.
  vec3 up;       ///< From its foot to its crown.
  float seed;
};

/// Nothing is drawn further than this from the centre.
CANTRIP_SHARED_FUNCTION float aperture_reach(ApertureDraw aperture) {
  return aperture.radius + 4.0F * aperture.outer + 3.0F * aperture.width + aperture.strand_spread;
}

CANTRIP_SHARED_END

#endif
