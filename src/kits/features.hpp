#pragma once

#include <vector>

#include "render/feature.hpp"

namespace cantrip {

/// All that a renderer needs to draw any scene: the GPU halves of the layer types, of the screen
/// toolkit and of the kits. Those last are made only when a frame needs them.
std::vector<FeatureFactory> scene_features();

}  // namespace cantrip
