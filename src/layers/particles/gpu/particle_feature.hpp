#pragma once

#include <memory>

#include "render/feature.hpp"

namespace cantrip {

/// Writes the particles of every emitter into the frame's list of primitives.
std::unique_ptr<RenderFeature> particles_feature(gpu::Device& device,
                                                 const QualitySettings& quality);

}  // namespace cantrip
