#include "render/debug/debug_pass.hpp"

#include "render/debug/debug.shared.h"
#include "render/debug/debug_view.hpp"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

/// Up to this size, edges are drawn twice as large and scaled down, to be fine and smooth.
constexpr uint largest_smoothed_wireframe = 4096;

LegendRamp legend_ramp(DebugView view) {
  LegendRamp ramp{};
  for (const LegendStop& stop : legend_of(view)) {
    const vec3 color = stop.color.rgb();
    ramp.stops[ramp.count++] = {srgb_from_linear(color.r), srgb_from_linear(color.g),
                                srgb_from_linear(color.b), 1.0F};
  }
  return ramp;
}

/// The raster pass that filled a frame's G-buffer.
gpu::command::Raster surface_raster(const gpu::FrameGraph& graph, const RecordedFrame& frame) {
  for (const gpu::FrameGraph::Node& node : graph.nodes().subspan(frame.first_node)) {
    const auto* raster = std::get_if<gpu::command::Raster>(&node.command);
    if (raster != nullptr && raster->targets.colors[0].id == frame.gbuffer.color.id) {
      return *raster;
    }
  }
  return {};
}

}  // namespace

gpu::Image copy_of_depth(gpu::FrameGraph& graph, gpu::Image depth) {
  const gpu::Image copy = graph.image(depth.size, gpu::Format::r32_float);
  graph.pass("debug");
  graph.blit(depth, copy, {.size = depth.size});
  return copy;
}

gpu::Image DebugPass::draw(const PassContext& context, const RecordedFrame& frame,
                           EffectsPass& effects) {
  gpu::FrameGraph& graph = context.graph;
  const DebugView view = context.frame.settings.debug_view;
  const gpu::Image display = graph.image(context.size, gpu::Format::rgba8_unorm);
  const auto show = [&](const gpu::Pipeline& kernel, gpu::Image depth,
                        const std::array<gpu::Image, 3>& own) {
    graph.pass("debug");
    graph.dispatch(kernel, display.size,
                   {context.view_buffer, display, gpu::nearest(depth), gpu::nearest(own[0]),
                    gpu::nearest(own[1]), gpu::nearest(own[2])},
                   legend_ramp(view));
  };

  graph.pass("debug");
  switch (view) {
    case DebugView::overdraw: {
      const LayerCounts layers = count_layers(graph, frame, effects);
      show(kernels().overdraw, frame.depth, {frame.light, layers.in_air, layers.on_ground});
      break;
    }
    case DebugView::depth:
      show(kernels().depth, frame.depth, {});
      break;
    case DebugView::normals:
      show(kernels().normals, frame.opaque_depth, {frame.gbuffer.shape});
      break;
    case DebugView::wireframe: {
      const gpu::Image edges = draw_edges(graph, frame);
      const gpu::Image outlines = effects.draw_again(graph, inking_outline);
      show(kernels().wireframe, frame.depth, {frame.light, outlines, edges});
      break;
    }
    case DebugView::none:
      break;
  }
  return display;
}

const DebugPass::Kernels& DebugPass::kernels() {
  if (!kernels_) {
    kernels_ = {
        device_.compute(shaders::show_overdraw_comp), device_.compute(shaders::show_depth_comp),
        device_.compute(shaders::show_normals_comp), device_.compute(shaders::show_wireframe_comp)};
  }
  return *kernels_;
}

DebugPass::LayerCounts DebugPass::count_layers(gpu::FrameGraph& graph, const RecordedFrame& frame,
                                               EffectsPass& effects) {
  const std::size_t end_node = graph.nodes().size();
  const LayerCounts counts{effects.draw_again(graph, inking_count),
                           graph.image(frame.gbuffer.depth.size, gpu::Format::rgba16_float)};
  graph.pass("debug");
  graph.fill(counts.on_ground, vec4(0.0F));

  // Marks, indicators and veils count themselves (layer_probe.glsl).
  const std::array<gpu::FrameGraph::Substitute, 3> substitutes{
      {{frame.gbuffer.emission, counts.on_ground},
       {frame.veils.color, counts.in_air},
       {frame.depth, frame.opaque_depth}}};
  for (std::size_t node = frame.first_node; node < end_node; ++node) {
    const auto* dispatch = std::get_if<gpu::command::Dispatch>(&graph.nodes()[node].command);
    if (dispatch != nullptr && dispatch->call.pipeline->layout.has_probe) {
      graph.repeat(*dispatch, device_.debug_variant(*dispatch->call.pipeline), substitutes);
    }
  }
  return counts;
}

gpu::Image DebugPass::draw_edges(gpu::FrameGraph& graph, const RecordedFrame& frame) {
  const uvec2 size = frame.depth.size;
  const uint scale = std::max(size.x, size.y) <= largest_smoothed_wireframe ? 2 : 1;
  const gpu::Image edges = graph.image(size * scale, gpu::Format::depth32);
  const gpu::command::Raster surfaces = surface_raster(graph, frame);
  graph.begin_raster({.depth = edges});
  // By index, since each draw that is added may move the others.
  for (uint index = 0; index < surfaces.draw_count; ++index) {
    const gpu::command::Draw draw = graph.draws(surfaces)[index];
    graph.repeat(draw, device_.debug_variant(*draw.call.pipeline));
  }
  graph.end_raster();
  return edges;
}

}  // namespace cantrip
