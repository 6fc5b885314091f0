#include "render/relief/relief_feature.hpp"

#include "render/relief/relief_mesh.shared.h"
#include "render/shaders.hpp"
#include "render/surface/material.hpp"
#include "render/surface/surface_pass.hpp"

namespace cantrip {
namespace {

/// Ring 0 is a single point.
gpu::StaticBuffer ring_mesh(gpu::Device& device, uint rings, uint spokes) {
  std::vector<uint> indices;
  for (uint ring = 0; ring + 1 < rings; ++ring) {
    for (uint spoke = 0; spoke < spokes; ++spoke) {
      const uint here = ring * spokes + spoke;
      const uint next = ring * spokes + (spoke + 1) % spokes;
      indices.insert(indices.end(), {here, next + spokes, here + spokes});
      if (ring > 0) {
        indices.insert(indices.end(), {here, next, next + spokes});
      }
    }
  }
  return device.buffer(std::as_bytes(std::span(indices)));
}

class ReliefFeature final : public RenderFeature {
 public:
  ReliefFeature(gpu::Device& device, const QualitySettings& quality)
      : terrace_(ring_mesh(device, terrace_rings, terrace_spokes)),
        swell_(ring_mesh(device, swell_rings, swell_spokes)),
        material_(device, quality,
                  {.vertex = shaders::relief_vert,
                   .fragment = shaders::relief_frag,
                   .kernel = shaders::relief_comp,
                   .constants = {quality.detail}}) {}

  void prepare(const PassContext& context) override {
    calls_.clear();
    const std::span<const Relief> reliefs = context.frame.list.all<Relief>();
    if (reliefs.empty()) {
      return;
    }
    gpu::FrameGraph& graph = context.graph;
    const auto add_call = [&](const gpu::StaticBuffer& mesh, uint first, uint instances) {
      calls_.push_back({.count = static_cast<uint>(mesh.size / sizeof(uint)),
                        .instances = instances,
                        .first_instance = first,
                        .indices = graph.import(mesh),
                        .cull = gpu::Cull::back});
    };
    add_call(terrace_, 0, reliefs.front().terrace_count);
    add_call(swell_, swell_instance, 1);
    records_ = {graph.upload_value(reliefs.front()),
                graph.upload_value(floor_constants(context.frame))};
  }

  /// Only what faces away from the sun is needed to shade ground, and that is little of it.
  void draw_shadows(const PassContext& context) override {
    for (gpu::DrawCall call : calls_) {
      call.cull = gpu::Cull::front;
      material_.draw_shadow(context, call, records_);
    }
  }

  void draw_surfaces(const PassContext& context) override {
    for (const gpu::DrawCall& call : calls_) {
      material_.draw(context, call, records_);
    }
  }

  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer) override {
    material_.shade(context, gbuffer, records_);
  }

 private:
  gpu::StaticBuffer terrace_;
  gpu::StaticBuffer swell_;
  SurfaceMaterial material_;
  std::vector<gpu::DrawCall> calls_;
  OwnBindings records_;
};

}  // namespace

std::unique_ptr<RenderFeature> relief_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<ReliefFeature>(device, quality);
}

}  // namespace cantrip
