// The outlines of openings, as signed distances in metres that are negative inside. An ability's
// ghost and the thing that it builds both use these, so the two cannot disagree.
#ifndef CANTRIP_DRAW_OUTLINES_SHARED_H
#define CANTRIP_DRAW_OUTLINES_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

#ifdef __cplusplus
using glm::atan;
using std::cos;
#endif

/// Two jambs under a half circle, with the origin between their feet. It is open at the bottom.
CANTRIP_SHARED_FUNCTION float arch_distance(vec2 point, float width, float jamb_height) {
  const float above_springing = point.y > jamb_height ? point.y - jamb_height : 0.0F;
  return length(vec2(point.x, above_springing)) - 0.5F * width;
}

/// The radius of a lobed ring, at an angle from its crown.
CANTRIP_SHARED_FUNCTION float ring_radius_at(float angle, float radius, float lobes,
                                             float lobe_depth) {
  return lobes > 0.0F ? radius * (1.0F + lobe_depth * cos(lobes * angle)) : radius;
}

/// That ring round the origin, with its crown toward +Y. It is measured along the radius.
CANTRIP_SHARED_FUNCTION float ring_distance(vec2 point, float radius, float lobes,
                                            float lobe_depth) {
  return length(point) - ring_radius_at(atan(point.x, point.y + 1e-12F), radius, lobes, lobe_depth);
}

CANTRIP_SHARED_END

#endif
