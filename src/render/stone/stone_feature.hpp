#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// Draws stones.
std::unique_ptr<RenderFeature> stone_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
