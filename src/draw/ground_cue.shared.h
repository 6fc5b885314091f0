#ifndef CANTRIP_DRAW_GROUND_CUE_SHARED_H
#define CANTRIP_DRAW_GROUND_CUE_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint cue_circle = 0U;
const uint cue_cone = 1U;
const uint cue_lane = 2U;

/// A figure on the ground that tells a player something, and so is drawn over whatever hides it.
/// It is measured in metres from `centre`, with its +Y along `heading`.
struct GroundCue {
  vec3 centre;
  uint shape;
  vec3 normal;  ///< Of the ground there. Where the ground is hidden, it is taken as that plane.
  float reach;  ///< How far off that plane the cue still lands.
  vec2 heading;
  float size;    ///< The radius, or a lane's length.
  float extent;  ///< A circle's inner radius, a cone's half-angle, or a lane's half-width.
  vec3 light;
  float opacity;
  float line_width;
  float fill;
  float progress;  ///< How far out it has filled, from 0 to 1.
  float covered;   ///< Its opacity behind something solid.
  float marks;     ///< Ticks round a curve, or arrows along a lane.
  float phase;     ///< How far those have moved, in their own spacing.
  vec2 padding;
};

/// The most in one dispatch.
const uint cues_per_dispatch = 64U;

CANTRIP_SHARED_END

#endif
