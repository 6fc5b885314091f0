#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// Draws the list's posed models, and their shadows.
std::unique_ptr<RenderFeature> model_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
