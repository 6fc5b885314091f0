#pragma once

#include <memory>

#include "render/feature.hpp"

namespace cantrip {

/// Draws every portal of a frame as a veil, whichever layer framed it.
std::unique_ptr<RenderFeature> portal_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
