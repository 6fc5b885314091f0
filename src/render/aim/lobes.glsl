// What a ring's sigil and its ghost share. Whoever includes this has declared a RingStyle `style`.
#ifndef CANTRIP_RENDER_AIM_LOBES_GLSL
#define CANTRIP_RENDER_AIM_LOBES_GLSL

#include "draw/outlines.shared.h"

float from_contour(Place place) {
  return ring_distance(place.point, indicator.radius, indicator.lobes, indicator.lobe_depth);
}

/// The lights that run round the contour.
float chase_at(Place place) {
  const float from_crest =
      (place.turns - style.chase_spin * indicator.clock) * float(style.chasers);
  return style.chase * pow(0.5 + 0.5 * cos(tau * from_crest) + 1e-6, 5.0);
}

#endif
