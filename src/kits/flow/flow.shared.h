// What the CPU and the GPU both know of running water.
#ifndef CANTRIP_KITS_FLOW_FLOW_SHARED_H
#define CANTRIP_KITS_FLOW_FLOW_SHARED_H

#include "core/shared.h"

#ifdef __cplusplus
#define CANTRIP_FLOW_BEGIN namespace cantrip::flow {
#else
#define CANTRIP_FLOW_BEGIN
#endif

CANTRIP_FLOW_BEGIN

const float gravity = 9.81F;

/// The map is stepped, skipped and surveyed in square tiles of this many cells a side.
const int tile_side = 16;

/// The sea's level where there is none.
const float no_sea = -1.0e30F;

/// What springs, drains, tools and breaches do to one cell in one step.
struct Deposit {
  vec2 push;    ///< Added to the velocity.
  float water;  ///< Added to the depth. No more is taken than there is.
  float earth;  ///< Added to the bed.
  ivec2 cell;
  ivec2 unused;
};

CANTRIP_SHARED_END

#endif
