#pragma once

#include "render/feature.hpp"
#include "render/gbuffer.hpp"
#include "render/surface/floor.shared.h"

namespace cantrip {

FloorConstants floor_constants(const Frame& frame);

/// Fills the G-buffer: features rasterise into it, and the floor is traced in compute.
class SurfacePass {
 public:
  SurfacePass(gpu::Device& device, const QualitySettings& quality);

  GBuffer draw(const PassContext& context, std::span<const std::unique_ptr<RenderFeature>> features,
               uvec2 size) const;

 private:
  gpu::Pipeline floor_;
};

}  // namespace cantrip
