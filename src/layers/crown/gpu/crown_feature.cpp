#include "layers/crown/blade.shared.h"
#include "layers/crown/crown.hpp"
#include "layers/crown/gpu/shaders.hpp"
#include "render/surface/material.hpp"

namespace cantrip {
namespace {

gpu::StaticBuffer blade_grid(gpu::Device& device, uint segments) {
  constexpr uint stride = blade_columns + 1;
  std::vector<uint> indices;
  for (uint ring = 0; ring < segments; ++ring) {
    for (uint column = 0; column < blade_columns; ++column) {
      const uint low = ring * stride + column;
      const uint high = low + stride;
      indices.insert(indices.end(), {low, high, low + 1, low + 1, high, high + 1});
    }
  }
  return device.buffer(std::as_bytes(std::span(indices)));
}

MaterialDesc blade_material(const QualitySettings& quality) {
  return {.vertex = shaders::blade_vert,
          .fragment = shaders::blade_frag,
          .kernel = shaders::blade_comp,
          .shadow_fragment = shaders::blade_shadow_frag,
          .constants = {quality.defers_materials ? 1U : 0U, blade_segments(quality.detail),
                        quality.detail > 0 ? 1U : 0U}};
}

/// Draws blades as instances of one grid.
class CrownFeature final : public RenderFeature {
 public:
  CrownFeature(gpu::Device& device, const QualitySettings& quality)
      : grid_(blade_grid(device, blade_segments(quality.detail))),
        shadow_grid_(blade_grid(device, blade_shadow_segments)),
        material_(device, quality, blade_material(quality)),
        draws_all_crowns_(quality.defers_materials) {}

  void prepare(const PassContext& context) override {
    const std::span<const Blade> blades = context.frame.list.all<Blade>();
    const std::span<const CrownLook> looks = context.frame.list.all<CrownLook>();
    batches_.clear();
    nearest_first_.clear();
    if (looks.empty()) {
      return;
    }
    for (const CrownLook& look : looks) {
      append_nearest_first(blades.subspan(look.first_blade, look.blade_count));
    }

    gpu::FrameGraph& graph = context.graph;
    const gpu::Buffer all_looks = graph.upload(looks);
    const gpu::Buffer rows = graph.upload<Blade>(nearest_first_);
    for (const CrownLook& look : draws_all_crowns_ ? looks.first(1) : looks) {
      const std::size_t count = draws_all_crowns_ ? blades.size() : look.blade_count;
      batches_.push_back({blades.subspan(look.first_blade, count),
                          look.first_blade,
                          {graph.upload_value(look), all_looks, rows}});
    }
  }

  void draw_shadows(const PassContext& context) override {
    const auto casts_shadow = [](const CrownLook& look) { return look.casts_shadow != 0; };
    if (std::ranges::none_of(context.frame.list.all<CrownLook>(), casts_shadow)) {
      return;
    }
    for (const Batch& batch : batches_) {
      material_.draw_shadow(context, call_for(context, batch, shadow_grid_), batch.bindings);
    }
  }

  void draw_surfaces(const PassContext& context) override {
    for (const Batch& batch : batches_) {
      material_.draw(context, call_for(context, batch, grid_), batch.bindings);
    }
  }

  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer) override {
    if (!batches_.empty()) {
      material_.shade(context, gbuffer, batches_.front().bindings);
    }
  }

 private:
  /// The blades of one draw: all of them, or one crown's.
  struct Batch {
    std::span<const Blade> blades;
    uint first_blade = 0;
    OwnBindings bindings;
  };

  /// Blades overlap deeply, and the depth test can spare the flame of those behind only if those in
  /// front are drawn first.
  void append_nearest_first(std::span<const Blade> blades) {
    ranks_.clear();
    for (const Blade& blade : blades) {
      ranks_.emplace_back(glm::dot(blade.root, blade.root), &blade);
    }
    std::ranges::sort(ranks_);
    for (const auto& [range, blade] : ranks_) {
      nearest_first_.push_back(*blade);
    }
  }

  static gpu::DrawCall call_for(const PassContext& context, const Batch& batch,
                                const gpu::StaticBuffer& grid) {
    const bool shows_insides = std::ranges::max(batch.blades, {}, &Blade::burnt).burnt > 0.0F;
    return {.count = static_cast<uint>(grid.size / sizeof(uint)),
            .instances = static_cast<uint>(batch.blades.size()),
            .first_instance = batch.first_blade,
            .indices = context.graph.import(grid),
            .cull = shows_insides ? gpu::Cull::none : gpu::Cull::back};
  }

  gpu::StaticBuffer grid_;
  gpu::StaticBuffer shadow_grid_;
  SurfaceMaterial material_;
  bool draws_all_crowns_;
  std::vector<std::pair<float, const Blade*>> ranks_;
  std::vector<Blade> nearest_first_;
  std::vector<Batch> batches_;
};

}  // namespace

std::unique_ptr<RenderFeature> crown_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<CrownFeature>(device, quality);
}

}  // namespace cantrip
