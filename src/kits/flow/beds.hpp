#pragma once

#include "kits/flow/start.hpp"

namespace cantrip::flow {

/// Gives a land the water of a start as its still water. So the ground under rivers and lakes is
/// drawn as their bed, even once they have gone, and the sea runs on beyond the map.
void mark_beds(const Start& start, terrain::Heightfield& land);

}  // namespace cantrip::flow
