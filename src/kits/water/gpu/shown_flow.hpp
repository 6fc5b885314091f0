#pragma once

#include "gpu/commands.hpp"
#include "kits/water/records.hpp"

namespace cantrip::water {

/// Running water, as a solver puts it in a frame's notes. On its land's map it takes the place of
/// the still water. Its images have a texel for each cell of that map.
struct ShownFlow {
  uint land = 0;       ///< Among the LandRecords.
  gpu::Image cells;    ///< rgba32_float: the depth, the velocity in x and z, and the bed.
  gpu::Image traces;   ///< rgba16_float: foam, silt, dampness and churn, each from 0 to 1.
  float datum = 0.0F;  ///< The height that the bed is given from.
  float rain = 0.0F;   ///< In millimetres an hour.

  /// The water's own time, which stops when it is paused. It wraps as LandRecord::seconds does.
  float seconds = 0.0F;

  FlowView view = FlowView::shaded;
};

}  // namespace cantrip::water
