// Surfaces that wear an effect material (draw/coat.hpp), as a draw list holds them.
#ifndef CANTRIP_DRAW_COAT_SHARED_H
#define CANTRIP_DRAW_COAT_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// A corner of CoatQuads.
struct CoatVertex {
  vec3 position;
  float dissolve;  ///< It dissolves this share of what the material's own leaves.
  vec3 reach;  ///< Added to the position. It is lengthened to a pixel or two, and dimmed to match.
  float u;
  vec3 normal;  ///< Of a ribbon, the way that its edge would face if it were round.
  float v;
  vec4 color;  ///< Straight. Its alpha scales all that is drawn.
};

/// The vertices `first` and `below`, and the one after each.
struct CoatQuad {
  uint first;
  uint below;
  uint coat;
  float seed;  ///< From 0 to 1. It moves the noise, so that equal pieces differ.
};

/// A rectangle that faces the camera.
struct CoatSprite {
  vec3 centre;
  float angle;   ///< Anticlockwise from upright, or from `heading` as the camera sees it.
  vec3 heading;  ///< The unit vector that its top points along, or zero.
  uint coat;
  vec4 color;
  vec2 half_size;
  vec2 shift;  ///< Of its middle from `centre`, in its own half-widths and half-heights.
  float dissolve;
  float seed;
  float stretch;  ///< Each end is longer by as much of this length of `heading` as the camera sees.
  float padding;
};

CANTRIP_SHARED_END

#endif
