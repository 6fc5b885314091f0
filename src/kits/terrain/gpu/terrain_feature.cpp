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

class TerrainFeature final : public RenderFeature {
 public:
  TerrainFeature(gpu::Device& device, const QualitySettings& quality)
      : device_(device),
        quality_(quality),
        fan_(device.compute(shaders::land_fan_comp)),
        horizon_(device.compute(shaders::land_horizon_comp)),
        trace_(device.compute(shaders::land_trace_comp)),
        daylight_(device.compute(shaders::land_daylight_comp,
                                 {24 + 16 * quality.detail, quality.detail > 0 ? 6U : 4U})) {}

  void prepare(const PassContext& context) override {
    const DrawList& list = context.frame.list;
    const std::span<const LandRecord> records = list.all<LandRecord>();
    std::erase_if(atlases_, [&](const auto& kept) {
      return std::ranges::none_of(records, [&](const LandRecord& record) {
        return record.land->identity.value() == kept.first;
      });
    });
    lands_.clear();
    for (uint index = 0; index < records.size(); ++index) {
      const Heightfield& land = *records[index].land;
      const auto kept = atlases_.try_emplace(land.identity.value(), device_, land).first;
      kept->second.refresh(context.graph, land);
      lands_.push_back(show_land(context, index, kept->second));
      context.notes->add(lands_.back());
    }
    if (!boulders_ && !list.all<CoverRecord>().empty()) {
      tufts_.emplace(device_, quality_);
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
    for (const ShownLand& land : lands_) {
      if (land.cover != nullptr && tufts_) {
        tufts_->draw(context, gbuffer, land);
      }
      trace(context, gbuffer, land);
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
    return open;
  }

 private:
  void trace(const PassContext& context, const GBuffer& gbuffer, const ShownLand& land) const {
    gpu::FrameGraph& graph = context.graph;
    const uint runs = land.fan_size.y / run_rings;
    const gpu::Image fan = graph.image(land.fan_size, gpu::Format::rg32_float);
    const gpu::Image horizon = graph.image({land.fan_size.x, runs}, gpu::Format::r32_float);
    graph.pass("terrain fan");
    graph.dispatch(
        fan_, uvec2(land.spokes_in_view, runs),
        {context.view_buffer, land.constants, land.heights, {}, land.soil, land.use, fan});
    graph.dispatch(horizon_, land.spokes_in_view, {gpu::nearest(fan), horizon});
    graph.pass("terrain");
    graph.dispatch(
        trace_, gbuffer.depth.size,
        {context.view_buffer, gbuffer.color, gbuffer.shape, gbuffer.emission, gbuffer.depth,
         land.constants, land.heights, land.levels, land.soil, land.use, fan, horizon,
         land.sediment, graph.upload_value(dam_faces_of(*land.record->land))});
  }

  gpu::Device& device_;
  QualitySettings quality_;
  gpu::Pipeline fan_;
  gpu::Pipeline horizon_;
  gpu::Pipeline trace_;
  gpu::Pipeline daylight_;
  std::optional<TuftPainter> tufts_;
  std::optional<BoulderPainter> boulders_;
  std::map<std::uint64_t, LandAtlas> atlases_;  ///< By their heightfields' identities.
  std::vector<ShownLand> lands_;
};

}  // namespace
}  // namespace terrain

std::unique_ptr<RenderFeature> terrain_feature(gpu::Device& device,
                                               const QualitySettings& quality) {
  return on_demand<terrain::TerrainFeature, terrain::LandRecord>(device, quality);
}

}  // namespace cantrip
