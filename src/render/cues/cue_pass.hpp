#pragma once

#include "render/feature.hpp"
#include "render/gbuffer.hpp"

namespace cantrip {

/// Draws the list's GroundCues over the finished effects, so that nothing can hide one.
class CuePass {
 public:
  explicit CuePass(gpu::Device& device);

  /// `color` is rgba16_float, and is changed in place. `depth` is in metres.
  void draw(const PassContext& context, const GBuffer& gbuffer, gpu::Image color,
            gpu::Image depth) const;

 private:
  gpu::Pipeline kernel_;
};

}  // namespace cantrip
