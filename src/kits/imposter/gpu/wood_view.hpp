#pragma once

#include "kits/imposter/gpu/stock.hpp"
#include "kits/imposter/gpu/wood_view.shared.h"
#include "render/view.shared.h"

namespace cantrip::imposter {

/// One wood of the frame that is being recorded.
struct ShownWood {
  const WoodRecord* record = nullptr;
  const Stock* stock = nullptr;
  gpu::Buffer plantings;
  gpu::Buffer spins;               ///< A quaternion for each, after one that turns nothing.
  gpu::Buffer tally;               ///< A WoodTally.
  std::size_t lasting_meshes = 0;  ///< Plantings that are never imposters.
};

/// For a G-buffer of this size.
WoodView camera_view_of(const ShownWood& shown, const View& view, uvec2 size);

/// For cascades that are `side` texels wide.
WoodView sun_view_of(const ShownWood& shown, const View& view, uint side);

}  // namespace cantrip::imposter
