#pragma once

#include <memory>

#include "render/feature.hpp"

namespace cantrip {

/// Traces every orb as a veil, and casts their shadows.
std::unique_ptr<RenderFeature> orb_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
