#pragma once

#include "draw/scenery_shadows.hpp"
#include "render/feature.hpp"

namespace cantrip {

/// Outdoors the cascades reach further, for trees and buildings.
enum class ShadowReach { stage, outdoors };

/// The record that holds for a frame, with its `side` as a quality has it.
std::optional<SceneryShadows> scenery_shadows_of(const DrawList& list,
                                                 const QualitySettings& quality);

/// Fits the sun's cascades round the view. `origin` is where local space lies in the world.
void fit_cascades(View& view, dvec3 origin, const QualitySettings& quality,
                  ShadowReach reach = ShadowReach::stage, const SceneryShadows& scenery = {});

/// Draws the cascades side by side into one depth image.
gpu::Image draw_cascades(const PassContext& context,
                         std::span<const std::unique_ptr<RenderFeature>> features,
                         const QualitySettings& quality);

/// The same for what kernels draw (RenderFeature::cast_shadows).
class KernelCascades {
 public:
  explicit KernelCascades(gpu::Device& device);

  /// For a finished G-buffer. With a `side` of 0 nothing is drawn, and the image is a few empty
  /// texels.
  gpu::Image draw(const PassContext& context,
                  std::span<const std::unique_ptr<RenderFeature>> features, const GBuffer& gbuffer,
                  const SceneryShadows& scenery) const;

 private:
  gpu::Pipeline want_;
  gpu::Pipeline start_;
};

/// Cascades in which nothing casts a shadow.
gpu::Image empty_cascades(const PassContext& context);

}  // namespace cantrip
