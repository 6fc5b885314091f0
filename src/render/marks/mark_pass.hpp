#pragma once

#include "draw/mark.shared.h"
#include "render/feature.hpp"
#include "render/gbuffer.hpp"

namespace cantrip {

/// Paints the list's marks into the G-buffer, so that they drape over the ground and are lit with
/// it. Each style is one dispatch, over the part of the picture that its marks can reach.
class MarkPass {
 public:
  MarkPass(gpu::Device& device, const QualitySettings& quality);

  void draw(const PassContext& context, const GBuffer& gbuffer);

 private:
  std::array<gpu::Pipeline, mark_style_count> painters_;
  std::vector<Mark> batch_;
};

}  // namespace cantrip
