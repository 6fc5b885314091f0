#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// Draws every Fire of the list (draw/fire.hpp) as a veil, in one dispatch.
std::unique_ptr<RenderFeature> licks_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
