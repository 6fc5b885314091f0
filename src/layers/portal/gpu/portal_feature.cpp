#include "layers/portal/gpu/portal_feature.hpp"

#include "draw/portal.shared.h"
#include "layers/portal/gpu/shaders.hpp"
#include "render/veils/veil_layer.hpp"

namespace cantrip {
namespace {

ScreenBounds bounds_of(const Portal& portal, const View& view) {
  const Opening& opening = portal.opening;
  const float halo = portal.vortex.opened > 0.0F ? halo_reach * portal.vortex.halo_width : 0.0F;
  const float margin = std::max({halo, opening.tuck, portal.runes.inset + portal.runes.size});
  const float reach = opening.radius * (1.0F + std::abs(opening.lobe_depth)) + margin;
  const float top = opening.jamb_height + reach;
  const float bottom = opening.outline == portal_arch ? -margin : -reach;
  const mat3 half_axes(opening.right * reach, opening.up * (0.5F * (top - bottom)),
                       glm::cross(opening.right, opening.up) * std::max(halo, opening.face));
  return box_bounds(view, opening.origin + opening.up * (0.5F * (top + bottom)), half_axes);
}

class PortalFeature final : public RenderFeature {
 public:
  PortalFeature(gpu::Device& device, const QualitySettings& quality)
      : kernel_(device.compute(shaders::portal_comp, {quality.detail})) {}

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    veils.draw_batches(context, kernel_, portals_per_dispatch, bounds_of);
  }

 private:
  gpu::Pipeline kernel_;
};

}  // namespace

std::unique_ptr<RenderFeature> portal_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<PortalFeature>(device, quality);
}

}  // namespace cantrip
