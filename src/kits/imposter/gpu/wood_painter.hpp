#pragma once

#include "kits/imposter/gpu/wood_view.hpp"
#include "render/feature.hpp"
#include "render/gbuffer.hpp"

namespace cantrip::imposter {

/// Culls and draws woods, all in compute. docs/forest-drawing.md describes its passes.
class WoodPainter {
 public:
  /// Throws missing_prerequisite if the device has no atomics of 64 bits.
  WoodPainter(gpu::Device& device, const QualitySettings& quality);

  /// After `draw`.
  void cast_shadows(const PassContext& context, const ShownWood& wood, gpu::Image atlas) const;

  /// Gives the view that it was drawn with.
  WoodView draw(const PassContext& context, const ShownWood& wood, const GBuffer& gbuffer) const;

 private:
  /// For the camera, or for the sun.
  struct Kernels {
    gpu::Pipeline pyramid;
    gpu::Pipeline cull;
    gpu::Pipeline batches;
    gpu::Pipeline patches;
    gpu::Pipeline cards;
  };

  class Drawing;

  std::size_t largest_buffer_;
  uvec3 lanes_;  ///< The threads that share an item of each list.
  Kernels camera_;
  Kernels sun_;
  gpu::Pipeline orders_;
  gpu::Pipeline begin_;
  gpu::Pipeline resolve_;
};

}  // namespace cantrip::imposter
