#pragma once

#include <memory>
#include <span>

#include "render/feature.hpp"

namespace cantrip {

/// How translucent primitives reach the picture.
enum class EffectsPath {
  tiled,   ///< Sorted, binned and blended in compute.
  raster,  ///< Sorted instanced quads: the baseline, and the tiled path's test oracle.
};

/// Blends every feature's translucent primitives over the lit scene.
class EffectsPass {
 public:
  EffectsPass(gpu::Device& device, EffectsPath path);

  /// `color` is rgba16_float and `depth` is r32_float metres, both the size of the picture.
  /// Returns the blended rgba16_float picture, which may be `color` itself.
  gpu::Image draw(const PassContext& context,
                  std::span<const std::unique_ptr<RenderFeature>> features, gpu::Image color,
                  gpu::Image depth);
};

}  // namespace cantrip
