#pragma once

#include "scenario/kit.hpp"

namespace cantrip::imposter {

/// The feature "canopy": a wood's map, for the terrain that it stands on (docs/canopy.md).
WorldFeature canopy_feature();

}  // namespace cantrip::imposter
