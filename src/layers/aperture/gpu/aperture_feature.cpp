#include "layers/aperture/aperture.shared.h"
#include "layers/aperture/gpu/shaders.hpp"
#include "render/veils/veil_layer.hpp"

namespace cantrip {
namespace {

static_assert(sizeof(ApertureDraw) * apertures_per_dispatch <= 65536);

class ApertureFeature final : public RenderFeature {
 public:
  explicit ApertureFeature(gpu::Device& device) : kernel_(device.compute(shaders::aperture_comp)) {}

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    for (auto left = context.frame.list.all<ApertureDraw>(); !left.empty();) {
      const auto batch = left.first(std::min<std::size_t>(left.size(), apertures_per_dispatch));
      ScreenBounds area;
      for (const ApertureDraw& aperture : batch) {
        const float reach = aperture_reach(aperture);
        const vec3 normal = glm::cross(aperture.across, up_axis);
        const mat3 half_axes(aperture.across * reach, up_axis * reach,
                             normal * (reach - aperture.radius));
        area.include(box_bounds(context.view, aperture.centre, half_axes));
      }
      veils.draw(context, kernel_, area, static_cast<uint>(batch.size()),
                 {context.graph.upload(batch)});
      left = left.subspan(batch.size());
    }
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
