#include "layers/aperture/aperture.shared.h"
#include "layers/aperture/gpu/shaders.hpp"
#include "render/veils/veil_layer.hpp"

namespace cantrip {
namespace {

static_assert(sizeof(ApertureDraw) * apertures_per_dispatch <= 65536);

ScreenBounds bounds_of(const ApertureDraw& aperture, const View& view) {
  const float reach = aperture_reach(aperture);
  const vec3 normal = glm::cross(aperture.across, aperture.up);
  const mat3 half_axes(aperture.across * reach, aperture.up * reach,
                       normal * (reach - aperture.radius));
  return box_bounds(view, aperture.centre, half_axes);
}

class ApertureFeature final : public RenderFeature {
 public:
  explicit ApertureFeature(gpu::Device& device) : kernel_(device.compute(shaders::aperture_comp)) {}

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    veils.draw_batches(context, kernel_, apertures_per_dispatch, bounds_of);
  }

 private:
  gpu::Pipeline kernel_;
};

}  // namespace

std::unique_ptr<RenderFeature> aperture_feature(gpu::Device& device,
                                                const QualitySettings& /*quality*/) {
  return std::make_unique<ApertureFeature>(device);
}

}  // namespace cantrip
