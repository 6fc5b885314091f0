#ifndef CANTRIP_KITS_FLOW_GPU_RIDE_SHARED_H
#define CANTRIP_KITS_FLOW_GPU_RIDE_SHARED_H

#include "kits/flow/flow.shared.h"

CANTRIP_FLOW_BEGIN

/// The push constants of the kernels that move what rides on the water.
struct RideTerms {
  int side;    ///< Of the map, in cells.
  float cell;  ///< In metres.
  float seconds;
  float sea_level;  ///< Above the datum.
  float rain;       ///< In millimetres an hour.
  uint has_walls;
  uint log_count;
};

CANTRIP_SHARED_END

#endif
