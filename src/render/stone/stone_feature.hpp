#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// Draws all the stones of a frame (draw/stone.hpp) at once.
std::unique_ptr<RenderFeature> stone_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
