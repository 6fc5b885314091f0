#include "render/veils/veil_layer.hpp"

#include "render/shaders.hpp"

namespace cantrip {

VeilKernels::VeilKernels(gpu::Device& device)
    : clear(device.compute(shaders::clear_veils_comp)),
      cover_scene(device.compute(shaders::cover_scene_comp)) {}

void VeilLayer::draw(const PassContext& context, const gpu::Pipeline& kernel, ScreenBounds area,
                     uint count, gpu::FrameGraph::Bindings own) {
  if (area.empty() || count == 0) {
    return;
  }
  gpu::FrameGraph& graph = context.graph;
  if (!veils_.color) {
    veils_ = {graph.image(context.size, gpu::Format::rgba16_float),
              graph.image(context.size, gpu::Format::r32_float)};
    graph.dispatch(kernels_.clear, context.size, {veils_.color});
  }
  drawn_.include(area);
  const gpu::Rect pixels = area.pixels(context.size);
  graph.dispatch(kernel, pixels.size,
                 {context.view_buffer,
                  veils_.color,
                  veils_.depth,
                  scene_.color,
                  scene_.depth,
                  {sky_, gpu::Sampler::mipmapped_clamp},
                  context.lights},
                 own, glm::ivec3(pixels.origin, count));
}

Veils VeilLayer::finish(const PassContext& context) const {
  if (veils_.color) {
    // A kernel runs in whole groups, so it may have drawn a little beyond its area.
    const gpu::Rect pixels = drawn_.pixels(context.size);
    context.graph.dispatch(kernels_.cover_scene, pixels.size + uvec2(32, 8),
                           {gpu::nearest(veils_.color), scene_.color}, pixels.origin);
  }
  return veils_;
}

}  // namespace cantrip
