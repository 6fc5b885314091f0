#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// Outdoors the cascades reach further, for trees and buildings.
enum class ShadowReach { stage, outdoors };

/// Fits the sun's cascades round the view. `origin` is where local space lies in the world.
void fit_cascades(View& view, dvec3 origin, const QualitySettings& quality,
                  ShadowReach reach = ShadowReach::stage);

/// Draws the cascades side by side into one depth image.
gpu::Image draw_cascades(const PassContext& context,
                         std::span<const std::unique_ptr<RenderFeature>> features,
                         const QualitySettings& quality);

/// Cascades in which nothing casts a shadow.
gpu::Image empty_cascades(const PassContext& context);

}  // namespace cantrip
