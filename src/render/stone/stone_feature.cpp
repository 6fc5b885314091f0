#include "render/stone/stone_feature.hpp"

#include <bit>

#include "draw/stone.shared.h"
#include "render/shaders.hpp"
#include "render/surface/material.hpp"

namespace cantrip {
namespace {

static_assert(sizeof(Stone) == 6 * sizeof(vec4) && sizeof(StoneLook) == 8 * sizeof(vec4),
              "stone_records.glsl reads them by rows");

/// The point that lies at a corner, whose bits are its sides, on the face across an axis.
uint corner_point(uint corner, uint axis) {
  return 3 * corner + axis;
}

/// A box with bevelled edges and corners, in 56 triangles. stone.vert places its points.
std::vector<uint> stone_indices() {
  std::vector<uint> indices;
  for (uint corner = 0; corner < 8; ++corner) {
    // Each corner mirrors its neighbours, so every other one winds backward.
    const bool is_mirrored = std::popcount(corner) % 2 == 0;
    const auto add = [&](uint first, uint second, uint third) {
      indices.insert(indices.end(),
                     {first, is_mirrored ? third : second, is_mirrored ? second : third});
    };
    add(corner_point(corner, 0), corner_point(corner, 1), corner_point(corner, 2));
    for (uint along = 0; along < 3; ++along) {
      if ((corner >> along & 1U) == 0) {
        continue;
      }
      // The bevel of the edge to the next corner, and a slice of the face on either side of it.
      const uint other = corner ^ (1U << along);
      const uint left = (along + 1) % 3;
      const uint right = (along + 2) % 3;
      const auto middle = [corner](uint axis) {
        return stone_corner_points + corner_point(corner >> axis & 1U, axis);
      };
      add(corner_point(corner, left), corner_point(other, left), corner_point(other, right));
      add(corner_point(corner, left), corner_point(other, right), corner_point(corner, right));
      add(middle(left), corner_point(other, left), corner_point(corner, left));
      add(middle(right), corner_point(corner, right), corner_point(other, right));
    }
  }
  return indices;
}

gpu::StaticBuffer stone_mesh(gpu::Device& device) {
  const std::vector<uint> indices = stone_indices();
  return device.buffer(std::as_bytes(std::span(indices)));
}

class StoneFeature final : public RenderFeature {
 public:
  StoneFeature(gpu::Device& device, const QualitySettings& quality)
      : mesh_(stone_mesh(device)),
        material_(device, quality,
                  {.vertex = shaders::stone_vert,
                   .fragment = shaders::stone_frag,
                   .kernel = shaders::stone_comp,
                   .constants = {quality.detail}}) {}

  void prepare(const PassContext& context) override {
    const std::span<const Stone> stones = context.frame.list.all<Stone>();
    call_ = {.count = static_cast<uint>(mesh_.size / sizeof(uint)),
             .instances = static_cast<uint>(stones.size()),
             .cull = gpu::Cull::back};
    if (!stones.empty()) {
      call_.indices = context.graph.import(mesh_);
      records_ = {gpu::Binding(context.graph.upload(stones), gpu::Format::rgba32_uint),
                  context.graph.upload(context.frame.list.all<StoneLook>())};
    }
  }

  void draw_shadows(const PassContext& context) override {
    if (call_.instances > 0) {
      material_.draw_shadow(context, call_, records_);
    }
  }

  void draw_surfaces(const PassContext& context) override {
    if (call_.instances > 0) {
      material_.draw(context, call_, records_);
    }
  }

  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer) override {
    material_.shade(context, gbuffer, records_);
  }

 private:
  gpu::StaticBuffer mesh_;
  SurfaceMaterial material_;
  gpu::DrawCall call_;
  OwnBindings records_;
};

}  // namespace

std::unique_ptr<RenderFeature> stone_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<StoneFeature>(device, quality);
}

}  // namespace cantrip
