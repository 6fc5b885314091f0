#ifndef CANTRIP_GUI_CASING_SHARED_H
#define CANTRIP_GUI_CASING_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// The body of a held device: a slab of metal with a glass front, which faces +Z. Lengths are
/// metres, and colours linear. It is lit by a light of its own, so that it reads at any hour.
struct CasingLook {
  vec3 half_size;
  float corner_radius;
  vec3 metal;
  float roughness;
  vec3 bezel;
  float reflection;    ///< Of the glass. 1 is faint.
  vec3 key_direction;  ///< Toward the light, in the lens's space.
  float ambient;
  vec3 key_light;
  float surroundings;  ///< How much of the ambient light comes from the scene's sky.
  float bevel;
  float button_height;  ///< With 0 it has none.
  vec2 unused;
};

CANTRIP_SHARED_END

#endif
