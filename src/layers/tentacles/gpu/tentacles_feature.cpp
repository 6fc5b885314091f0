#include "layers/tentacles/gpu/tentacles_feature.hpp"

#include "layers/tentacles/arm.shared.h"
#include "layers/tentacles/gpu/shaders.hpp"
#include "render/surface/material.hpp"

namespace cantrip {
namespace {

static_assert(sizeof(Arm) == 8 * sizeof(vec4) && sizeof(ArmSkin) == 9 * sizeof(vec4),
              "arm_records.glsl fetches this many rows");

// A stride of 2 leaves out every other ring of the grid, and every other side of a sucker.

void append_grid(uint stride, std::vector<uint>& indices) {
  constexpr uint row = strip_columns + 1;
  for (uint ring = 0; ring < spine_steps; ring += stride) {
    for (uint column = 0; column < strip_columns; ++column) {
      const uint low = ring * row + column;
      const uint high = low + stride * row;
      indices.insert(indices.end(), {low, low + 1, high, low + 1, high + 1, high});
    }
  }
}

void append_suckers(uint stride, std::vector<uint>& indices) {
  for (uint sucker = 0; sucker < strip_suckers; ++sucker) {
    const uint foot = strip_grid_vertices + sucker * sucker_vertices;
    const uint lip = foot + sucker_sides;
    const uint bottom = lip + sucker_sides;
    for (uint side = 0; side < sucker_sides; side += stride) {
      const uint next = (side + stride) % sucker_sides;
      indices.insert(indices.end(), {foot + side, foot + next, lip + side, foot + next, lip + next,
                                     lip + side, lip + side, lip + next, bottom});
    }
  }
}

gpu::StaticBuffer strip_mesh(gpu::Device& device, uint stride, bool has_suckers) {
  std::vector<uint> indices;
  append_grid(stride, indices);
  if (has_suckers) {
    append_suckers(stride, indices);
  }
  return device.buffer(std::as_bytes(std::span(indices)));
}

/// Draws every arm of every layer as instances of one strip.
class TentaclesFeature final : public RenderFeature {
 public:
  TentaclesFeature(gpu::Device& device, const QualitySettings& quality)
      : mesh_(strip_mesh(device, quality.detail > 0 ? 1 : 2, true)),
        shadow_mesh_(strip_mesh(device, 2, false)),
        material_(device, quality,
                  {.vertex = shaders::arm_vert,
                   .fragment = shaders::arm_frag,
                   .kernel = shaders::arm_comp,
                   .constants = {quality.detail}}) {}

  void prepare(const PassContext& context) override {
    const std::span<const Arm> arms = context.frame.list.all<Arm>();
    owners_.clear();
    for (uint index = 0; index < arms.size(); ++index) {
      for (uint strip = 0; strip < static_cast<uint>(arms[index].strips); ++strip) {
        owners_.push_back(2 * index + strip);
      }
    }
    if (!owners_.empty()) {
      bindings_ = {context.graph.upload(arms),
                   context.graph.upload(context.frame.list.all<ArmSkin>()),
                   gpu::Binding{context.graph.upload<uint>(owners_), gpu::Format::r32_uint}};
    }
  }

  void draw_shadows(const PassContext& context) override {
    if (!owners_.empty()) {
      material_.draw_shadow(context, call_for(context, shadow_mesh_), bindings_);
    }
  }

  void draw_surfaces(const PassContext& context) override {
    if (!owners_.empty()) {
      material_.draw(context, call_for(context, mesh_), bindings_);
    }
  }

  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer) override {
    material_.shade(context, gbuffer, bindings_);
  }

 private:
  gpu::DrawCall call_for(const PassContext& context, const gpu::StaticBuffer& mesh) const {
    return {.count = static_cast<uint>(mesh.size / sizeof(uint)),
            .instances = static_cast<uint>(owners_.size()),
            .indices = context.graph.import(mesh),
            .cull = gpu::Cull::back};
  }

  gpu::StaticBuffer mesh_;
  gpu::StaticBuffer shadow_mesh_;
  SurfaceMaterial material_;
  std::vector<uint> owners_;
  OwnBindings bindings_;
};

}  // namespace

std::unique_ptr<RenderFeature> tentacles_feature(gpu::Device& device,
                                                 const QualitySettings& quality) {
  return std::make_unique<TentaclesFeature>(device, quality);
}

}  // namespace cantrip
