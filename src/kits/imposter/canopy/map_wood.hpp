#pragma once

#include "kits/imposter/wood.hpp"
#include "kits/terrain/canopy_map.hpp"

namespace cantrip::imposter {

/// The map of a wood's trees and buildings, which is empty if it has neither. Each is taken to
/// stand on the ground. It is made on every core, and does not depend on how many there are.
terrain::CanopyMap map_wood(const Wood& wood);

}  // namespace cantrip::imposter
