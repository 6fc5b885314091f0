#pragma once

#include <memory>
#include <span>
#include <variant>

#include "render/effects/blender.hpp"
#include "render/effects/depth_sort.hpp"
#include "render/feature.hpp"

namespace cantrip {

/// How translucent primitives reach the picture.
enum class EffectsPath {
  tiled,   ///< Sorted, binned and blended in compute.
  raster,  ///< Sorted instanced quads: the baseline, and the tiled path's test oracle.
};

EffectsTuning effects_tuning(const gpu::DeviceInfo& device, const QualitySettings& quality);

/// Blends every feature's translucent primitives over the lit scene (docs/effects-pass.md).
class EffectsPass {
 public:
  EffectsPass(gpu::Device& device, EffectsPath path, const QualitySettings& quality);
  EffectsPass(gpu::Device& device, EffectsPath path, const EffectsTuning& tuning);

  /// `color` is rgba16_float and `depth` is r32_float metres, both the size of the picture.
  /// Returns the blended rgba16_float picture, which may be `color` itself.
  gpu::Image draw(const PassContext& context,
                  std::span<const std::unique_ptr<RenderFeature>> features, gpu::Image color,
                  gpu::Image depth, const Veils& veils = {});

  /// How many primitives the last frame left out, because they were beyond primitive_capacity.
  std::uint64_t dropped() const { return dropped_; }

 private:
  using Blender = std::variant<TiledBlender, RasterBlender>;

  PrimitiveList gather(const PassContext& context,
                       std::span<const std::unique_ptr<RenderFeature>> features);

  uint capacity_;
  gpu::Texture shapes_;
  DepthSort sort_;
  Blender blender_;
  std::vector<uint> feature_counts_;
  std::uint64_t dropped_ = 0;
};

}  // namespace cantrip
