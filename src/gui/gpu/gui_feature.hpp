#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// Draws a frame's screens and casings. It makes nothing until a frame has one.
std::unique_ptr<RenderFeature> gui_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
