#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// Draws the `Arm` records of a frame.
std::unique_ptr<RenderFeature> tentacles_feature(gpu::Device& device,
                                                 const QualitySettings& quality);

}  // namespace cantrip
