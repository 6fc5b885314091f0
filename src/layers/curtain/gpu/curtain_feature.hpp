#pragma once

#include <memory>

#include "render/feature.hpp"

namespace cantrip {

/// Writes the panels of every curtain into the frame's list of primitives.
std::unique_ptr<RenderFeature> curtain_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
