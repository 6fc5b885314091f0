// Hillaire, "A Scalable and Production Ready Sky and Atmosphere Rendering Technique" (EGSR 2020).

#include "render/sky/sky_pass.hpp"

#include "render/lighting/sky.shared.h"
#include "render/shaders.hpp"
#include "render/sky/sky_tables.shared.h"

namespace cantrip {
namespace {

/// Above this share of the air's thickness, every pixel of the sky marches its own ray.
constexpr float marching_height = 0.25F;

/// The aerial table and the pixels beyond it take the same steps, so that they meet with no seam.
uint aerial_steps(const QualitySettings& quality) {
  return 6 + 2 * quality.detail;
}

gpu::Pipeline sky_painter(gpu::Device& device, const QualitySettings& quality, bool shows_stars,
                          bool marches) {
  return device.compute(shaders::sky_paint_comp, {quality.detail, aerial_steps(quality),
                                                  shows_stars ? 1U : 0U, marches ? 1U : 0U});
}

}  // namespace

SkyPass::SkyPass(gpu::Device& device, const QualitySettings& quality)
    : transmittance_(device.compute(shaders::sky_transmittance_comp)),
      bounce_(device.compute(shaders::sky_bounce_comp)),
      sky_view_(device.compute(shaders::sky_view_comp, {16 + 8 * quality.detail})),
      aerial_(device.compute(shaders::sky_aerial_comp, {aerial_steps(quality)})),
      ambient_(device.compute(shaders::sky_ambient_comp)),
      reflections_(device.compute(shaders::sky_reflections_comp)),
      paint_day_(sky_painter(device, quality, false, false)),
      paint_night_(sky_painter(device, quality, true, false)),
      paint_from_space_(sky_painter(device, quality, true, true)) {}

SkyTables SkyPass::make_tables(gpu::FrameGraph& graph, gpu::Buffer view, const OpenSky& sky) const {
  const gpu::ImageDesc volume{.size = uvec2(aerial_table_side),
                              .kind = gpu::ImageKind::volume,
                              .layers = aerial_table_side};
  graph.pass("sky tables");
  const SkyTables tables{.sky = graph.upload_value(sky),
                         .transmittance = graph.image({.size = transmittance_table_size}),
                         .bounce = graph.image({.size = uvec2(bounce_table_side)}),
                         .sky_view = graph.image({.size = sky_view_table_size}),
                         .aerial_added = graph.image(volume),
                         .aerial_kept = graph.image(volume)};

  graph.dispatch(transmittance_, transmittance_table_size, {tables.sky, tables.transmittance});
  graph.dispatch(bounce_, uvec2(bounce_table_side * bounce_rays, bounce_table_side),
                 {view, tables.sky, tables.transmittance, tables.bounce});
  graph.dispatch(sky_view_, sky_view_table_size,
                 {view, tables.sky, tables.transmittance, tables.bounce, tables.sky_view});
  graph.dispatch(aerial_, uvec3(aerial_table_side),
                 {view, tables.sky, tables.transmittance, tables.bounce, tables.aerial_added,
                  tables.aerial_kept});
  return tables;
}

gpu::Buffer SkyPass::light_view(gpu::FrameGraph& graph, gpu::Buffer view,
                                const SkyTables& tables) const {
  const gpu::Buffer lit = graph.buffer(sizeof(View));
  graph.pass("sky light");
  graph.dispatch(ambient_, ambient_rays,
                 {view, tables.sky, tables.transmittance, tables.bounce, tables.sky_view, lit});
  return lit;
}

gpu::Image SkyPass::reflections(const PassContext& context, const SkyTables& tables) const {
  gpu::FrameGraph& graph = context.graph;
  const gpu::Image map = graph.image({.size = uvec2(sky_map_side / 2), .mips = sky_map_mips});
  graph.pass("sky light");
  for (uint mip = 0; mip < sky_map_mips; ++mip) {
    graph.dispatch(reflections_, gpu::mip_size(map.size, mip),
                   {context.view_buffer, tables.sky, tables.transmittance, tables.bounce,
                    tables.sky_view, gpu::mip_of(map, mip)},
                   static_cast<float>(mip) / (sky_map_mips - 1));
  }
  return map;
}

void SkyPass::paint(const PassContext& context, const OpenSky& sky, const SkyTables& tables,
                    LitScene scene) const {
  const gpu::Pipeline& from_below = sky.stars > 0.0F ? paint_night_ : paint_day_;
  const bool is_high = sky.altitude > marching_height * sky.air.thickness;
  context.graph.pass("sky");
  context.graph.dispatch(
      is_high ? paint_from_space_ : from_below, scene.color.size,
      {context.view_buffer, tables.sky, tables.transmittance, tables.bounce, tables.sky_view,
       tables.aerial_added, tables.aerial_kept, gpu::nearest(scene.depth), scene.color},
      2.0F * context.view.tan_half_height / static_cast<float>(context.size.y));
}

}  // namespace cantrip
