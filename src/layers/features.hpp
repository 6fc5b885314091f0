#pragma once

#include <vector>

#include "render/feature.hpp"

namespace cantrip {

/// The GPU half of every layer type that has one. It is in the target cantrip_layers_gpu.
std::vector<FeatureFactory> layer_features();

}  // namespace cantrip
