// The kit's GPU half. docs/terrain.md describes its passes.

#include <map>

#include "kits/terrain/gpu/cover_painter.hpp"
#include "kits/terrain/gpu/shaders.hpp"
#include "render/on_demand.hpp"

namespace cantrip {
namespace terrain {
namespace {

DamFaces dam_faces_of(const Heightfield& land) {
  DamFaces all{};
  all.count = std::min(static_cast<uint>(land.dams.size()), max_dam_faces);
  std::copy_n(land.dams.begin(), all.count, std::begin(all.faces));
  return all;
}

/// The kernels that differ from one variant of land to another.
struct LandKernels {
  LandKernels(gpu::Device& device, const QualitySettings& quality, LandVariant variant)
      : fan(device.compute(shaders::land_fan_comp, {variant.constants()[0]})),
        trace(device.compute(shaders::land_trace_comp, variant.constants())) {
    if (variant.is_planted) {
      canopy_shade = device.compute(shaders::land_canopy_shade_comp, {1U, 8 + 3 * quality.detail});
    }
  }

  gpu::Pipeline fan;
  gpu::Pipeline trace;
  std::optional<gpu::Pipeline> canopy_shade;
  std::optional<TuftPainter> tufts;
};

class TerrainFeature final : public RenderFeature {
 public:
  TerrainFeature(gpu::Device& device, const QualitySettings& quality)
      : device_(device),
        quality_(quality),
        horizon_(device.compute(shaders::land_horizon_comp)),
        daylight_(device.compute(shaders::land_daylight_comp,
                                 {24 + 16 * quality.detail, quality.detail > 0 ? 6U : 4U})),
        canopy_store_(device) {}

  void prepare(const PassContext& context) override {
    const DrawList& list = context.frame.list;
    const std::span<const LandRecord> records = list.all<LandRecord>();
    std::erase_if(atlases_, [&](const auto& kept) {
      return std::ranges::none_of(records, [&](const LandRecord& record) {
        return record.land->identity.value() == kept.first;
      });
    });
    canopy_store_.keep_only(list);
    lands_.clear();
    canopies_.clear();
    for (uint index = 0; index < records.size(); ++index) {
      const Heightfield& land = *records[index].land;
      const auto kept = atlases_.try_emplace(land.identity.value(), device_, land).first;
      kept->second.refresh(context.graph, land);
      lands_.push_back(show_land(context, index, kept->second));
      context.notes->add(lands_.back());
      canopies_.push_back(canopy_store_.show(context, index, lands_.back()));
      make_kernels(canopies_.back().variant, lands_.back().cover != nullptr);
    }
    if (!boulders_ && !list.all<CoverRecord>().empty()) {
      boulders_.emplace(device_, quality_);
    }
    if (boulders_) {
      boulders_->prepare(context, lands_);
    }
  }

  void draw_shadows(const PassContext& context) override {
    if (boulders_) {
      boulders_->draw_shadows(context);
    }
  }

  void draw_surfaces(const PassContext& context) override {
    if (boulders_) {
      boulders_->draw_surfaces(context);
    }
  }

  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer) override {
    if (boulders_) {
      boulders_->shade_surfaces(context, gbuffer);
    }
    // Grass comes first, so that the ground behind it is never shaded.
    for (std::size_t index = 0; index < lands_.size(); ++index) {
      const ShownLand& land = lands_[index];
      const ShownCanopy& canopy = canopies_[index];
      const std::optional<TuftPainter>& tufts = kernels_.at(canopy.variant).tufts;
      if (land.cover != nullptr && tufts) {
        tufts->draw(context, gbuffer, land, canopy);
      }
      trace(context, gbuffer, land, canopy);
    }
    context.graph.pass("materials");
  }

  gpu::Image dim_daylight(const PassContext& context, const GBuffer& gbuffer,
                          gpu::Image open) override {
    context.graph.pass("terrain shade");
    for (const ShownLand& land : lands_) {
      const gpu::Image dimmed = context.graph.image(context.size, gpu::Format::rgba8_unorm);
      context.graph.dispatch(daylight_, context.size,
                             {context.view_buffer, gpu::nearest(gbuffer.depth), open, dimmed,
                              land.constants, land.heights});
      open = dimmed;
    }
    for (std::size_t index = 0; index < lands_.size(); ++index) {
      open = shade_with_canopy(context, gbuffer, lands_[index], canopies_[index], open);
    }
    return open;
  }

 private:
  void make_kernels(LandVariant variant, bool has_cover) {
    LandKernels& kernels = kernels_.try_emplace(variant, device_, quality_, variant).first->second;
    if (has_cover && !kernels.tufts) {
      kernels.tufts.emplace(device_, quality_, variant);
    }
  }

  gpu::Image shade_with_canopy(const PassContext& context, const GBuffer& gbuffer,
                               const ShownLand& land, const ShownCanopy& canopy,
                               gpu::Image open) const {
    const std::optional<gpu::Pipeline>& kernel = kernels_.at(canopy.variant).canopy_shade;
    if (!kernel) {
      return open;
    }
    const gpu::Image dimmed = context.graph.image(gbuffer.depth.size, gpu::Format::rgba8_unorm);
    context.graph.pass("canopy shade");
    context.graph.dispatch(*kernel, dimmed.size,
                           {context.view_buffer, gpu::nearest(gbuffer.depth), open, dimmed,
                            gpu::nearest(gbuffer.color), gpu::nearest(gbuffer.shape),
                            gbuffer.emission, land.constants, land.heights, land.levels, land.soil,
                            land.use, canopy.constants, canopy.crowns, canopy.leaves});
    return dimmed;
  }

  void trace(const PassContext& context, const GBuffer& gbuffer, const ShownLand& land,
             const ShownCanopy& canopy) const {
    const LandKernels& kernels = kernels_.at(canopy.variant);
    gpu::FrameGraph& graph = context.graph;
    const uint runs = land.fan_size.y / run_rings;
    const gpu::Image fan = graph.image(land.fan_size, gpu::Format::rg32_float);
    const gpu::Image horizon = graph.image({land.fan_size.x, runs}, gpu::Format::r32_float);
    graph.pass("terrain fan");
    graph.dispatch(kernels.fan, uvec2(land.spokes_in_view, runs),
                   {context.view_buffer,
                    land.constants,
                    land.heights,
                    {},
                    land.soil,
                    land.use,
                    fan,
                    canopy.constants,
                    canopy.crowns,
                    canopy.leaves});
    graph.dispatch(horizon_, land.spokes_in_view, {gpu::nearest(fan), horizon});
    graph.pass("terrain");
    graph.dispatch(
        kernels.trace, gbuffer.depth.size,
        {context.view_buffer, gbuffer.color, gbuffer.shape, gbuffer.emission, gbuffer.depth,
         land.constants, land.heights, land.levels, land.soil, land.use, fan, horizon,
         land.sediment, graph.upload_value(dam_faces_of(*land.record->land)), canopy.constants,
         canopy.crowns, canopy.leaves});
  }

  gpu::Device& device_;
  QualitySettings quality_;
  gpu::Pipeline horizon_;
  gpu::Pipeline daylight_;
  std::map<LandVariant, LandKernels> kernels_;
  std::optional<BoulderPainter> boulders_;
  std::map<std::uint64_t, LandAtlas> atlases_;  ///< By their heightfields' identities.
  CanopyStore canopy_store_;
  std::vector<ShownLand> lands_;
  std::vector<ShownCanopy> canopies_;  ///< Of each of them.
};

}  // namespace
}  // namespace terrain

std::unique_ptr<RenderFeature> terrain_feature(gpu::Device& device,
                                               const QualitySettings& quality) {
  return on_demand<terrain::TerrainFeature, terrain::LandRecord>(device, quality);
}

}  // namespace cantrip
