#pragma once

#include "editor/ui/pictures.hpp"

struct ImDrawData;

namespace cantrip::ui {

/// Draws ImGui's lists in the frame graph.
class Pass {
 public:
  struct Images {
    gpu::Image atlas;   ///< Coverage, for commands with no texture id.
    gpu::Image scene;   ///< Blurred, for those whose id is not a picture's.
    gpu::Image canvas;  ///< rgba8_unorm, holding sRGB. It is drawn over.
    const Pictures* pictures = nullptr;
  };

  explicit Pass(gpu::Device& device);

  void draw(gpu::FrameGraph& graph, const ImDrawData& lists, const Images& images) const;

 private:
  gpu::Image frost(gpu::FrameGraph& graph, gpu::Image scene) const;

  gpu::Pipeline blur_;
  gpu::Pipeline shapes_;
  gpu::Pipeline glass_;
};

}  // namespace cantrip::ui
