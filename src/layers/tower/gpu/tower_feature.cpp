#include "layers/tower/gpu/shaders.hpp"
#include "layers/tower/halo.shared.h"
#include "render/veils/veil_layer.hpp"

namespace cantrip {
namespace {

/// Draws the towers' outlines. The renderer draws their stones.
class TowerFeature final : public RenderFeature {
 public:
  TowerFeature(gpu::Device& device, const QualitySettings& quality)
      : halo_(device.compute(shaders::tower_halo_comp, {8 + 8 * quality.detail})) {}

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    const std::span<const TowerHalo> halos = context.frame.list.all<TowerHalo>();
    ScreenBounds area;
    for (const TowerHalo& halo : halos) {
      const float half_height = 0.5F * halo.height;
      area.include(upright_cylinder_bounds(context.view, halo.foot + up_axis * half_height,
                                           halo.radius, half_height + halo.width.x));
    }
    if (!area.empty()) {
      veils.draw(context, halo_, area, static_cast<uint>(halos.size()),
                 {context.graph.upload(halos)});
    }
  }

 private:
  gpu::Pipeline halo_;
};

}  // namespace

std::unique_ptr<RenderFeature> tower_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<TowerFeature>(device, quality);
}

}  // namespace cantrip
