#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// Draws the list's CoatQuads and CoatSprites: sprites, rings, trails, beams and impacts.
std::unique_ptr<RenderFeature> coat_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
