#pragma once

#include <optional>

#include "render/effects/effects_pass.hpp"
#include "render/gbuffer.hpp"

namespace cantrip {

/// A frame whose passes are in the graph, up to and with its effects.
struct RecordedFrame {
  std::size_t first_node = 0;
  GBuffer gbuffer;
  gpu::Image opaque_depth;  ///< A copy of `depth` from before the veils, which may write it.
  Veils veils;
  gpu::Image light;
  gpu::Image depth;
};

gpu::Image copy_of_depth(gpu::FrameGraph& graph, gpu::Image depth);

/// Draws a debug view in place of the post pass. It repeats the frame's own commands with the debug
/// variants of their pipelines, so it shows what was really drawn, and no feature has to know of
/// it. Its pipelines are made on first use.
class DebugPass {
 public:
  explicit DebugPass(gpu::Device& device) : device_(device) {}

  /// Returns an rgba8_unorm picture of the frame's `debug_view`.
  gpu::Image draw(const PassContext& context, const RecordedFrame& frame, EffectsPass& effects);

 private:
  struct Kernels {
    gpu::Pipeline overdraw;
    gpu::Pipeline depth;
    gpu::Pipeline normals;
    gpu::Pipeline wireframe;
  };

  /// In red. Those in the air are the size of the picture, and the others that of the G-buffer.
  struct LayerCounts {
    gpu::Image in_air;
    gpu::Image on_ground;
  };

  const Kernels& kernels();
  LayerCounts count_layers(gpu::FrameGraph& graph, const RecordedFrame& frame,
                           EffectsPass& effects);
  gpu::Image draw_edges(gpu::FrameGraph& graph, const RecordedFrame& frame);

  gpu::Device& device_;
  std::optional<Kernels> kernels_;
};

}  // namespace cantrip
