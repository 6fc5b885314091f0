#pragma once

#include <memory>

#include "render/feature.hpp"

namespace cantrip {

/// Writes every arc of the frame into the list of primitives, in one dispatch.
std::unique_ptr<RenderFeature> arcs_feature(gpu::Device& device, const QualitySettings& quality);

}  // namespace cantrip
