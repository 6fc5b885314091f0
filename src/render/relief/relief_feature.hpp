#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// Draws the list's Relief, if it has one, paved as the frame's floor is.
std::unique_ptr<RenderFeature> relief_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
