#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// Draws the indicators of aiming.
std::unique_ptr<RenderFeature> aim_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
