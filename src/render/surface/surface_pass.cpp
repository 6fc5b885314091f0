#include "render/surface/surface_pass.hpp"

#include "draw/relief.shared.h"
#include "render/shaders.hpp"

namespace cantrip {

FloorConstants floor_constants(const Frame& frame) {
  const Flagstones& stones = frame.settings.floor;
  const std::span<const Relief> reliefs = frame.list.all<Relief>();
  return {.color = stones.color.rgb(),
          .stone_size = stones.stone_size,
          .joint_color = stones.joint_color.rgb(),
          .joint_width = stones.joint_width,
          .anchor = frame.list.local({0.0, frame.settings.floor_height, 0.0}),
          .variation = stones.variation,
          .relief = stones.relief,
          .roughness = stones.roughness,
          .is_present = frame.settings.has_floor ? 1U : 0U,
          .gap_radius = reliefs.empty() ? 0.0F : reliefs.front().radius,
          .gap_centre = reliefs.empty() ? vec2(0.0F) : reliefs.front().centre};
}

SurfacePass::SurfacePass(gpu::Device& device, const QualitySettings& quality)
    : floor_(device.compute(shaders::floor_comp, {quality.detail})) {}

GBuffer SurfacePass::draw(const PassContext& context,
                          std::span<const std::unique_ptr<RenderFeature>> features,
                          uvec2 size) const {
  gpu::FrameGraph& graph = context.graph;
  const GBuffer gbuffer{
      graph.image(size, gbuffer_formats[0]), graph.image(size, gbuffer_formats[1]),
      graph.image(size, gbuffer_formats[2]), graph.image(size, gpu::Format::r32_float)};
  const gpu::Image raster_depth = graph.image(size, gpu::Format::depth32);

  graph.pass("surfaces");
  graph.begin_raster({.colors = {gbuffer.color, gbuffer.shape, gbuffer.emission},
                      .depth = raster_depth,
                      .discard_colors = true});
  for (const auto& feature : features) {
    feature->draw_surfaces(context);
  }
  graph.end_raster();

  graph.pass("floor");
  graph.dispatch(floor_, size,
                 {context.view_buffer, gbuffer.color, gbuffer.shape, gbuffer.emission,
                  gpu::nearest(raster_depth), gbuffer.depth},
                 floor_constants(context.frame));

  graph.pass("materials");
  for (const auto& feature : features) {
    feature->shade_surfaces(context, gbuffer);
  }
  return gbuffer;
}

}  // namespace cantrip
