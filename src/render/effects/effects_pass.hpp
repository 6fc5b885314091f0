#pragma once

#include <map>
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

  /// Blends the list of the last `draw` again, onto a clear rgba16_float image, with another
  /// inking. The pipelines of the debug views are made on first use.
  gpu::Image draw_again(gpu::FrameGraph& graph, uint inking);

  /// How many primitives the last frame left out, because they were beyond primitive_capacity.
  std::uint64_t dropped() const { return dropped_; }

 private:
  using Blender = std::variant<TiledBlender, RasterBlender>;

  const Blender& blender_for(uint inking, bool has_coats);
  void make_ready_for_coats();
  gpu::Image refract(gpu::FrameGraph& graph);
  void blend(gpu::FrameGraph& graph, const BlendJob& job, uint inking);
  PrimitiveList gather(const PassContext& context,
                       std::span<const std::unique_ptr<RenderFeature>> features);

  gpu::Device& device_;
  EffectsPath path_;
  EffectsTuning tuning_;
  uint capacity_;
  gpu::Texture shapes_;
  DepthSort sort_;
  std::map<std::pair<uint, bool>, Blender> blenders_;  ///< By inking, and whether they take coats.
  std::optional<gpu::Pipeline> refract_;
  BlendJob last_job_;
  std::vector<uint> feature_counts_;
  std::uint64_t dropped_ = 0;
};

}  // namespace cantrip
