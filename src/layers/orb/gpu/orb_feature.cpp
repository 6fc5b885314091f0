#include "layers/orb/gpu/orb_feature.hpp"

#include "layers/orb/gpu/shaders.hpp"
#include "layers/orb/orb.shared.h"
#include "render/gbuffer.hpp"
#include "render/veils/veil_layer.hpp"

namespace cantrip {
namespace {

constexpr uint shadow_sides = 32;

/// The orb with its halo, and the ground that it darkens.
ScreenBounds bounds_of(const OrbDraw& orb, const View& view) {
  ScreenBounds area = box_bounds(view, orb.centre, mat3(orb.radius * (1.0F + orb.halo_width)));
  if (orb.shadow > 0.0F) {
    const float reach = orb.radius * orb_occlusion_reach;
    area.include(upright_cylinder_bounds(view, {orb.centre.x, orb.ground, orb.centre.z}, reach,
                                         0.5F * orb.radius + reach * glm::length(orb.incline)));
  }
  return area;
}

class OrbFeature final : public RenderFeature {
 public:
  OrbFeature(gpu::Device& device, const QualitySettings& quality)
      : kernel_(device.compute(shaders::orb_comp, {quality.detail})),
        shadow_(device.raster(
            for_shadows({.vertex = shaders::orb_shadow_vert, .constants = {shadow_sides}}))) {}

  void draw_shadows(const PassContext& context) override {
    const std::span<const OrbDraw> orbs = context.frame.list.all<OrbDraw>();
    if (!orbs.empty()) {
      context.graph.draw(shadow_,
                         {.count = 3 * shadow_sides,
                          .instances = static_cast<uint>(orbs.size()) * context.view.cascade_count,
                          .cull = gpu::Cull::none},
                         {context.view_buffer, context.graph.upload(orbs)});
    }
  }

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    veils.draw_batches(context, kernel_, orbs_per_dispatch, bounds_of);
  }

 private:
  gpu::Pipeline kernel_;
  gpu::Pipeline shadow_;
};

}  // namespace

std::unique_ptr<RenderFeature> orb_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<OrbFeature>(device, quality);
}

}  // namespace cantrip
