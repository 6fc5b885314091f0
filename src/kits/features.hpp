#pragma once

#include <vector>

#include "render/feature.hpp"
#include "scenario/solver.hpp"

namespace cantrip {

/// All that a renderer needs to draw any scene: the GPU halves of the layer types, of the screen
/// toolkit and of the kits. Those last are made only when a frame needs them.
std::vector<FeatureFactory> scene_features();

/// The kits' solvers, for Scene::lend. `device` is called only when one is needed. A renderer on
/// the same device shares their work.
SolverSource solvers_on(std::function<gpu::Device&()> device);

}  // namespace cantrip
