#include "kits/terrain/gpu/cover_painter.hpp"
#include "kits/terrain/gpu/shaders.hpp"

namespace cantrip::terrain {
namespace {

/// By QualitySettings::detail.
constexpr std::array<TuftGrid, 3> tuft_grids{
    {{0.16F, 80, 12, 2.0F}, {0.12F, 128, 14, 1.25F}, {0.1F, 208, 16, 1.0F}}};
constexpr std::array<uint, 3> tuft_tiers{4, 5, 5};

}  // namespace

TuftPainter::TuftPainter(gpu::Device& device, const QualitySettings& quality, LandVariant variant)
    : grid_(tuft_grids.at(quality.detail)),
      tiers_(tuft_tiers.at(quality.detail)),
      sow_(device.compute(shaders::tuft_sow_comp, variant.constants())),
      clear_(device.compute(shaders::tuft_clear_comp)),
      draw_(device.compute(shaders::tuft_draw_comp, {variant.meadow > 0.0F ? 1U : 0U})),
      resolve_(device.compute(shaders::tuft_resolve_comp)) {}

void TuftPainter::draw(const PassContext& context, const GBuffer& gbuffer, const ShownLand& land,
                       const ShownCanopy& canopy) const {
  const auto side = static_cast<uint>(grid_.side);
  const float widest_tier = grid_.spacing * static_cast<float>(side << (tiers_ - 1));
  if (land.cover->grass == 0.0F || land.above_ground > 0.6F * widest_tier) {
    return;
  }
  gpu::FrameGraph& graph = context.graph;
  graph.pass("grass");
  const uvec2 tufts{side, side * tiers_};
  const gpu::Image roots = graph.image(tufts, gpu::Format::rgba32_float);
  const gpu::Image plants = graph.image(tufts, gpu::Format::rgba16_float);
  const gpu::Image lies = graph.image(tufts, gpu::Format::rgba32_float);
  graph.dispatch(
      sow_, tufts,
      {context.view_buffer, land.constants, land.heights, land.levels, land.soil, land.use, roots,
       plants, lies, land.sediment, canopy.constants, canopy.crowns, canopy.leaves},
      grid_);

  const gpu::Image colors = graph.image(gbuffer.depth.size, gpu::Format::r32_uint);
  const gpu::Image shapes = graph.image(gbuffer.depth.size, gpu::Format::r32_uint);
  graph.dispatch(clear_, colors.size, {colors, shapes});
  graph.dispatch(draw_, tufts * uvec2(grid_.blades, 1),
                 {context.view_buffer,
                  land.constants,
                  {},
                  {},
                  {},
                  {},
                  gpu::nearest(roots),
                  gpu::nearest(plants),
                  gpu::nearest(lies),
                  colors,
                  shapes},
                 grid_);
  graph.dispatch(
      resolve_, gbuffer.depth.size,
      {{}, gbuffer.color, gbuffer.shape, gbuffer.emission, gbuffer.depth, colors, shapes});
}

}  // namespace cantrip::terrain
