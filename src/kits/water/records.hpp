// What the kit's parts put in the draw list.
#pragma once

#include "core/math.hpp"

namespace cantrip::water {

struct WaterLook {
  float ripples = 0.35F;
  float clarity = 2.0F;
};

struct WaterRecord {
  uint land = 0;  ///< Among the LandRecords.
  WaterLook look;
};

/// What running water is painted by.
enum class FlowView { shaded, depth, speed };

}  // namespace cantrip::water
