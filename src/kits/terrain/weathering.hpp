#pragma once

#include "kits/terrain/sheet.hpp"

namespace cantrip::terrain {

struct Weather {
  float relief = 0.0F;  ///< About the height of the hills, in metres. It sizes the gullies.
  float strength = 1.0F;
  uint seed = 0;
};

/// Cuts branching gullies down the slopes, as deep as each cell is rugged.
void weather(Sheet& sheet, const Weather& weather);

/// Works out the rest of each cell's soil from the finished heights.
void survey(Sheet& sheet);

}  // namespace cantrip::terrain
