#ifndef CANTRIP_DRAW_MARK_SHARED_H
#define CANTRIP_DRAW_MARK_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

// Styles of mark, in the order that they are painted.
const uint mark_scorch = 0U;
const uint mark_front = 1U;
const uint mark_cracks = 2U;
const uint mark_crater = 3U;
const uint mark_shock_ring = 4U;
const uint mark_pool = 5U;
const uint mark_platform = 6U;
const uint mark_style_count = 7U;

/// It has no pattern of its own, but an effect material, and is painted after all the others. Its
/// `own[0]` is the coat's index, and the half-width and half-length of the picture over the radius.
const uint mark_coated = 8U;

/// A pattern projected straight down onto whatever faces upward, so it drapes over any ground.
/// The pattern is measured in metres from `centre`, with its +Y along `heading`.
struct Mark {
  vec3 centre;
  float radius;  ///< Of a round mark. For a front, the length that it will have.
  vec2 heading;  ///< A unit vector in x and z.
  float reach;   ///< How far above and below the centre the mark still lands.
  uint style;
  vec4 stain;    ///< Replaces the surface's colour, by its alpha.
  vec4 glow[4];  ///< Emitted light, from cold to white-hot.
  float width;   ///< Of the band, the seams or the trail, in metres.
  float detail;  ///< The size of a plate or of the ragged edge, in metres.
  float spread;  ///< How much of the radius or length it has covered so far.
  float heat;    ///< Falls from 1 to 0 as it cools.
  float opacity;
  float phase;  ///< Drives what flows or pulses, in cycles.
  float seed;   ///< From 0 to 1.
  float bias;   ///< A front's cooling length.
  vec3 accent;  ///< A second colour, for the styles that have one.
  float gloss;  ///< Of the stain: from 0 for soot, to 1 for standing water.
  vec4 own[4];  ///< What one style needs beyond the rest.

  vec2 incline;  ///< The gradient of the hillside that it lies on, if any.
  float padding;
  float extra_scale;  ///< Its layer's scale, less 1. The sizes above have it already.
};

/// What to add to a reach, so that ground this far off is not in its last part, where it fades.
CANTRIP_SHARED_FUNCTION float reach_over(float unevenness) {
  return unevenness / 0.7F;
}

CANTRIP_SHARED_END

#endif
