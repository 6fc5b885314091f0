#include "layers/crown/blade.shared.h"
#include "layers/crown/gpu/shaders.hpp"
#include "render/feature.hpp"
#include "render/gbuffer.hpp"

namespace cantrip {
namespace {

uint segments_for(const QualitySettings& quality) {
  return 4 + 4 * quality.detail;
}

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

gpu::RasterDesc blade_pipeline(const gpu::ShaderCode& fragment, const QualitySettings& quality) {
  return {.vertex = shaders::blade_vert,
          .fragment = fragment,
          .constants = {segments_for(quality), quality.detail > 0 ? 1U : 0U}};
}

/// Draws each crown as one instanced grid.
class CrownFeature final : public RenderFeature {
 public:
  CrownFeature(gpu::Device& device, const QualitySettings& quality)
      : grid_(blade_grid(device, segments_for(quality))),
        surface_(device.raster(for_gbuffer(blade_pipeline(shaders::blade_frag, quality)))),
        shadow_(device.raster(for_shadows(blade_pipeline(shaders::blade_shadow_frag, quality)))) {}

  void prepare(const PassContext& context) override {
    const std::span<const Blade> blades = context.frame.list.all<Blade>();
    looks_.clear();
    nearest_first_.clear();
    for (const CrownLook& look : context.frame.list.all<CrownLook>()) {
      looks_.push_back(context.graph.upload_value(look));
      append_nearest_first(blades.subspan(look.first_blade, look.blade_count));
    }
    blades_ = context.graph.upload<Blade>(nearest_first_);
  }

  void draw_shadows(const PassContext& context) override {
    for (std::size_t crown = 0; crown < looks_.size(); ++crown) {
      if (context.frame.list.all<CrownLook>()[crown].casts_shadow.x != 0) {
        draw_crown(context, shadow_, crown, context.view.cascade_count);
      }
    }
  }

  void draw_surfaces(const PassContext& context) override {
    for (std::size_t crown = 0; crown < looks_.size(); ++crown) {
      draw_crown(context, surface_, crown, 1);
    }
  }

 private:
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

  void draw_crown(const PassContext& context, const gpu::Pipeline& pipeline, std::size_t crown,
                  uint repeats) const {
    const CrownLook& look = context.frame.list.all<CrownLook>()[crown];
    const auto blades = std::span(nearest_first_).subspan(look.first_blade, look.blade_count);
    const bool shows_insides = std::ranges::max(blades, {}, &Blade::burnt).burnt > 0.0F;
    context.graph.draw(pipeline,
                       {.count = static_cast<uint>(grid_.size / sizeof(uint)),
                        .instances = look.blade_count * repeats,
                        .first_instance = look.first_blade * repeats,
                        .indices = context.graph.import(grid_),
                        .cull = shows_insides ? gpu::Cull::none : gpu::Cull::back},
                       {context.view_buffer, looks_[crown], blades_});
  }

  gpu::StaticBuffer grid_;
  gpu::Pipeline surface_;
  gpu::Pipeline shadow_;
  std::vector<std::pair<float, const Blade*>> ranks_;
  std::vector<Blade> nearest_first_;
  gpu::Buffer blades_;
  std::vector<gpu::Buffer> looks_;
};

}  // namespace

std::unique_ptr<RenderFeature> crown_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<CrownFeature>(device, quality);
}

}  // namespace cantrip
