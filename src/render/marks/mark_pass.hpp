#pragma once

#include "draw/mark.shared.h"
#include "render/feature.hpp"
#include "render/gbuffer.hpp"

namespace cantrip {

/// Paints the list's marks into the G-buffer, so that they drape over the ground and are lit with
/// it. A GPU paints them all in one dispatch. A software device would run every style for every
/// mark, so there each has a dispatch of its own, with a pipeline for its style.
class MarkPass {
 public:
  MarkPass(gpu::Device& device, const QualitySettings& quality);

  void draw(const PassContext& context, const GBuffer& gbuffer);

 private:
  /// Paints the marks of the styles from `first` to `last`, in that order.
  void paint_styles(const PassContext& context, const GBuffer& gbuffer, uint first, uint last);
  void paint(const PassContext& context, const GBuffer& gbuffer, const gpu::Pipeline& pipeline,
             std::span<const Mark> marks) const;

  gpu::Device& device_;
  std::vector<gpu::Pipeline> painters_;
  std::optional<gpu::Pipeline> coated_painter_;
  std::vector<Mark> in_order_;
};

}  // namespace cantrip
