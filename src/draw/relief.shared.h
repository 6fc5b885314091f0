// Ground that is not level, as data. The CPU's queries, the drawn mesh and the particles all take
// their heights from these functions.
#ifndef CANTRIP_DRAW_RELIEF_SHARED_H
#define CANTRIP_DRAW_RELIEF_SHARED_H

#include "core/shared.h"

#ifdef __cplusplus
// GLSL's functions of scalars. Those of vectors are found through their arguments.
namespace cantrip {
using glm::clamp;
using glm::max;
using glm::min;
}  // namespace cantrip
#endif

CANTRIP_SHARED_BEGIN

const uint max_terraces = 32U;
const uint max_mounds = 8U;

/// The width and the height of the chamfer along a terrace's edge, in metres.
const float terrace_bevel = 0.035F;

/// A paved block with upright sides and rounded corners. A stack of them is a flight of steps.
struct Terrace {
  vec2 centre;
  vec2 half_size;
  vec2 across;   ///< Its own +X, as a unit vector in x and z.
  float corner;  ///< The radius, from the bevel's width up to the lesser half size.
  float top;     ///< The height at its centre.
  vec2 slope;    ///< Of the top, along its own axes.
  vec2 padding;
};

/// A smooth, round swell of the floor. With a negative height it is a hollow.
struct Mound {
  vec2 centre;
  float radius;
  float height;
};

/// Mounds add to a level floor, and terraces stand out of the sum. All are measured from `origin`.
struct Relief {
  vec3 origin;   ///< In a draw list, the local position of the world's origin.
  float radius;  ///< Every mound lies within this of `centre`.
  vec2 centre;   ///< Where the drawn mesh is finest.
  uint terrace_count;
  uint mound_count;
  Terrace terraces[max_terraces];  ///< From low to high.
  Mound mounds[max_mounds];
};

/// The height in x, and its gradient in y and z.
CANTRIP_SHARED_FUNCTION vec3 mound_at(Mound mound, vec2 place) {
  const vec2 offset = (place - mound.centre) / mound.radius;
  const float left = max(1.0F - dot(offset, offset), 0.0F);
  return vec3(left, offset * (-6.0F / mound.radius)) * (mound.height * left * left);
}

/// A place along the terrace's own axes.
CANTRIP_SHARED_FUNCTION vec2 on_terrace(Terrace terrace, vec2 place) {
  const vec2 offset = place - terrace.centre;
  return vec2(dot(offset, terrace.across), dot(offset, vec2(-terrace.across.y, terrace.across.x)));
}

/// How far a point of `on_terrace` is inside the outline. It is negative outside.
CANTRIP_SHARED_FUNCTION float inside_terrace(Terrace terrace, vec2 point) {
  const vec2 past = abs(point) - terrace.half_size + terrace.corner;
  return terrace.corner - length(max(past, 0.0F)) - min(max(past.x, past.y), 0.0F);
}

/// The height of the ground once a terrace is laid over ground of height `below`. An `ease` above
/// 0 turns its edge into a ramp of that width.
CANTRIP_SHARED_FUNCTION float raised_by(Terrace terrace, vec2 place, float below, float ease) {
  const vec2 point = on_terrace(terrace, place);
  const float inside = inside_terrace(terrace, point);
  const float bevel = ease > 0.0F ? 0.0F : max(terrace_bevel - inside, 0.0F);
  const float top = terrace.top + dot(terrace.slope, point) - bevel;
  const float share = clamp(0.5F + inside / max(ease, 1e-9F), 0.0F, 1.0F);
  return below + max(top - below, 0.0F) * share;
}

CANTRIP_SHARED_END

#endif
