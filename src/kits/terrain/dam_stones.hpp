#pragma once

#include "kits/terrain/stamps/stamps.hpp"
#include "kits/terrain/stonework.hpp"

namespace cantrip::terrain {

/// The parapets, buttresses, spillway walls, bridge and towers of a dam, on the finished land. It
/// has none if the map's cells are too wide to hold its crest.
Stonework stonework_of(const Dam& dam, const Heightfield& land);

}  // namespace cantrip::terrain
