#pragma once

#include "gpu/frame_graph.hpp"

namespace cantrip {

/// The nearest opaque surface in each pixel (render/gbuffer.glsl).
struct GBuffer {
  gpu::Image color;
  gpu::Image shape;
  gpu::Image emission;
  gpu::Image depth;  ///< r32_float metres. Where it shows the sky, the other three hold anything.
};

inline constexpr std::array gbuffer_formats{gpu::Format::rgba8_unorm, gpu::Format::rgba16_float,
                                            gpu::Format::rgba16_float};

/// Depth is linear in a cascade, so 16 bits resolve 2 mm in the widest, at half the cost to clear.
inline constexpr gpu::Format shadow_format = gpu::Format::depth16;

// These two take specialisation constant 0 for render/project.glsl. The description's own follow
// it.

/// Makes a pipeline description fit for RenderFeature::draw_surfaces.
inline gpu::RasterDesc for_gbuffer(gpu::RasterDesc desc) {
  desc.constants.insert(desc.constants.begin(), 0);
  desc.color_formats.assign(gbuffer_formats.begin(), gbuffer_formats.end());
  desc.depth = gpu::DepthMode::test_and_write;
  return desc;
}

/// Makes a pipeline description fit for RenderFeature::draw_shadows.
inline gpu::RasterDesc for_shadows(gpu::RasterDesc desc) {
  desc.depth = gpu::DepthMode::test_and_write;
  desc.clamp_depth = true;
  desc.depth_format = shadow_format;
  desc.constants.insert(desc.constants.begin(), 1);
  return desc;
}

}  // namespace cantrip
