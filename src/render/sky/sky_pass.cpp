// Hillaire, "A Scalable and Production Ready Sky and Atmosphere Rendering Technique" (EGSR 2020).

#include "render/sky/sky_pass.hpp"

#include "render/lighting/sky.shared.h"
#include "render/screen_bounds.hpp"
#include "render/shaders.hpp"
#include "render/sky/sky_tables.shared.h"

namespace cantrip {
namespace {

/// Above this share of the air's thickness, every pixel of the sky marches its own ray.
constexpr float marching_height = 0.25F;

/// For each level of detail.
constexpr std::array most_backdrop_lines{180.0F, 480.0F, 810.0F};

/// The aerial table and the pixels beyond it take the same steps, so that they meet with no seam.
uint aerial_steps(const QualitySettings& quality) {
  return 6 + 2 * quality.detail;
}

/// The part of the picture that the disc of a sun or a moon can touch.
ScreenBounds disc_bounds(const View& view, const SkyLamp& lamp, float pixel_angle) {
  constexpr float far_off = 1000.0F;
  const float radius = lamp.radius + 2.0F * pixel_angle;
  if (glm::dot(lamp.direction, view.forward) < 2.0F * lamp.radius) {
    return {};
  }
  return box_bounds(view, view.eye + lamp.direction * far_off, mat3(radius * far_off));
}

}  // namespace

SkyPass::SkyPass(gpu::Device& device, const QualitySettings& quality)
    : transmittance_(device.compute(shaders::sky_transmittance_comp)),
      bounce_(device.compute(shaders::sky_bounce_comp)),
      sky_view_(device.compute(shaders::sky_view_comp, {16 + 8 * quality.detail})),
      aerial_(device.compute(shaders::sky_aerial_comp, {aerial_steps(quality)})),
      ambient_(device.compute(shaders::sky_ambient_comp)),
      reflections_(device.compute(shaders::sky_reflections_comp)),
      stars_(device.compute(shaders::sky_stars_comp)),
      discs_(device.compute(shaders::sky_discs_comp)),
      backdrop_(device.compute(shaders::sky_backdrop_comp, {4 + 2 * quality.detail, 0})),
      marched_backdrop_(device.compute(shaders::sky_backdrop_comp, {0, 12 + 4 * quality.detail})),
      paint_(device.compute(shaders::sky_paint_comp, {aerial_steps(quality)})),
      backdrop_lines_(most_backdrop_lines.at(quality.detail)) {}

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
  static_assert(sky_map_mips == 6);
  graph.dispatch(reflections_, map.size + uvec2(0, map.size.y / 2),
                 {context.view_buffer, tables.sky, tables.transmittance, tables.bounce,
                  tables.sky_view, map, gpu::mip_of(map, 1), gpu::mip_of(map, 2),
                  gpu::mip_of(map, 3), gpu::mip_of(map, 4), gpu::mip_of(map, 5)});
  return map;
}

void SkyPass::paint(const PassContext& context, const OpenSky& sky, const SkyTables& tables,
                    LitScene scene) const {
  context.graph.pass("sky");
  const gpu::Image backdrop = draw_backdrop(context, sky, tables);
  draw_space(context, sky, tables, scene);
  context.graph.dispatch(
      paint_, scene.color.size,
      {context.view_buffer, tables.sky, tables.transmittance, tables.bounce, backdrop,
       tables.aerial_added, tables.aerial_kept, gpu::nearest(scene.depth), scene.color});
}

void SkyPass::draw_space(const PassContext& context, const OpenSky& sky, const SkyTables& tables,
                         LitScene scene) const {
  const float pixel_angle =
      2.0F * context.view.tan_half_height / static_cast<float>(context.size.y);
  const gpu::FrameGraph::Bindings bindings{context.view_buffer, tables.sky, tables.transmittance,
                                           gpu::nearest(scene.depth), scene.color};
  if (sky.stars > 0.0F) {
    context.graph.dispatch(stars_, scene.color.size, bindings, pixel_angle);
  }
  for (const SkyLamp* lamp : {&sky.sun, &sky.moon}) {
    if (const ScreenBounds bounds = disc_bounds(context.view, *lamp, pixel_angle);
        !bounds.empty()) {
      const gpu::Rect area = bounds.pixels(scene.color.size);
      context.graph.dispatch(discs_, area.size, bindings,
                             DiscConstants{area.origin, pixel_angle, lamp == &sky.moon ? 1U : 0U});
    }
  }
}

gpu::Image SkyPass::draw_backdrop(const PassContext& context, const OpenSky& sky,
                                  const SkyTables& tables) const {
  const bool is_high = sky.altitude > marching_height * sky.air.thickness;
  const float scale = std::min(backdrop_lines_ / static_cast<float>(context.size.y), 1.0F);
  const uvec2 size = is_high ? context.size : uvec2(glm::ceil(vec2(context.size) * scale));
  const gpu::Image backdrop = context.graph.image(size, gpu::Format::rgba16_float);
  context.graph.dispatch(is_high ? marched_backdrop_ : backdrop_, size,
                         {context.view_buffer, tables.sky, tables.transmittance, tables.bounce,
                          tables.sky_view, backdrop});
  return backdrop;
}

}  // namespace cantrip
