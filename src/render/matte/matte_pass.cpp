#include "render/matte/matte_pass.hpp"

#include "render/shaders.hpp"

namespace cantrip {
namespace {

/// A picture is supersampled only as far as this, since its steps are then small already.
constexpr uint longest_sampled_side = 4096;

}  // namespace

MattePass::MattePass(gpu::Device& device, const QualitySettings& quality)
    : samples_across_(static_cast<uint>(2.0F * quality.surface_scale)),
      ground_(device.compute(shaders::matte_ground_comp)),
      cut_(device.compute(shaders::matte_cut_comp)),
      behind_(device.compute(shaders::matte_behind_comp)),
      resolve_(device.compute(shaders::matte_resolve_comp)) {}

uvec2 MattePass::sampled_size(uvec2 picture) const {
  const uint room = longest_sampled_side / std::max(picture.x, picture.y);
  return picture * std::clamp(room, 1U, samples_across_);
}

gpu::Image MattePass::lay_ground(const PassContext& context, const GBuffer& gbuffer,
                                 float albedo) const {
  const Frame& frame = context.frame;
  const float height = frame.list.local({0.0, frame.settings.floor_height, 0.0}).y;
  const gpu::Image ground = context.graph.image(context.size, gpu::Format::r32_float);
  context.graph.pass("matte");
  context.graph.dispatch(
      ground_, context.size,
      {context.view_buffer, gbuffer.color, gbuffer.shape, gbuffer.emission, gbuffer.depth, ground},
      vec2(height, albedo));
  return ground;
}

gpu::Image MattePass::cut_out(const PassContext& context, const GBuffer& gbuffer, gpu::Image ground,
                              gpu::Image color, const PlainBackdrop& backdrop) const {
  const gpu::Image normals = context.graph.image(context.size, gpu::Format::rgba16_float);
  context.graph.pass("matte");
  context.graph.dispatch(cut_, context.size,
                         {context.view_buffer, gpu::nearest(gbuffer.color),
                          gpu::nearest(gbuffer.shape), gpu::nearest(gbuffer.emission),
                          gpu::nearest(gbuffer.depth), gpu::nearest(ground), color, normals},
                         backdrop.shows_marks);
  return normals;
}

void MattePass::put_behind(const PassContext& context, gpu::Image color,
                           const PlainBackdrop& backdrop) const {
  context.graph.dispatch(behind_, context.size, {color}, backdrop.color);
}

MattePass::Resolved MattePass::resolve(const PassContext& context, LitScene large,
                                       gpu::Image normals, uvec2 size,
                                       const PlainBackdrop& backdrop) const {
  gpu::FrameGraph& graph = context.graph;
  const Resolved small{
      {graph.image(size, gpu::Format::rgba16_float), graph.image(size, gpu::Format::r32_float)},
      graph.image(size, gpu::Format::rgba32_float)};
  graph.pass("matte");
  graph.dispatch(resolve_, size,
                 {gpu::nearest(large.color), gpu::nearest(large.depth), gpu::nearest(normals),
                  small.scene.color, small.scene.depth, small.matte},
                 vec4(backdrop.color, backdrop.gutter));
  return small;
}

}  // namespace cantrip
