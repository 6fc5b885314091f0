#pragma once

#include "bench/timing.hpp"

namespace cantrip {

/// How fast the shallow-water solver goes on a map that is wet all over.
struct WaterSpeed {
  Timing timing;  ///< Of a few steps in a row, which count as a frame.
  uint steps_a_frame = 0;
  double cells = 0.0;
  double wet = 0.0;  ///< The share of them, at the end.

  /// On the wall. A step is both stages, the wait for the length of the next, and its share of
  /// moving the foam.
  double cell_steps_per_second = 0.0;

  /// Read and written, in bytes a second.
  double copy_bandwidth = 0.0;

  /// The share of that which the steps need, if they move each byte of theirs just once.
  double bandwidth_share = 0.0;
};

/// `side` is in cells.
WaterSpeed time_water(gpu::Device& device, uint side);

}  // namespace cantrip
