// The pieces of a body that is traced for each pixel (render/veils/whip_limbs.glsl).
#ifndef CANTRIP_DRAW_WHIP_LIMB_SHARED_H
#define CANTRIP_DRAW_WHIP_LIMB_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// A ray keeps one bit for each limb of a run.
const uint most_limbs_in_run = 32U;

/// A capsule whose radius changes along it.
struct WhipLimb {
  vec3 from;
  float from_radius;
  vec3 to;
  float to_radius;
  vec3 pattern;  ///< Where `from` lies in the body's noise, in metres.
  float reach;   ///< Nothing of the body is further than this from the limb's axis.
  vec3 grain;    ///< The direction of that noise's X axis. Of unit length, and never upright.
  float vigour;  ///< 1 at the body's head, and 0 where it is spent.
};

/// Neighbours among the draw list's limbs.
struct LimbRun {
  uint first;
  uint count;
};

CANTRIP_SHARED_END

#endif
