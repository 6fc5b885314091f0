#ifndef CANTRIP_DRAW_LIGHT_SHARED_H
#define CANTRIP_DRAW_LIGHT_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// A frame shades with at most this many point lights: those that matter most to the camera.
const uint max_lights = 256U;

struct PointLight {
  vec3 position;
  float radius;         ///< The light reaches exactly this far.
  vec3 intensity;       ///< A white surface that faces it from 1 m away shows about this colour.
  float source_radius;  ///< The size of what glows. It widens highlights and tames the near field.
};

CANTRIP_SHARED_END

#endif
