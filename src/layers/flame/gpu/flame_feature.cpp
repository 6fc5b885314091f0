#include "layers/flame/flame.shared.h"
#include "layers/flame/gpu/shaders.hpp"
#include "render/veils/traced_bodies.hpp"

namespace cantrip {

std::unique_ptr<RenderFeature> flame_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<TracedBodies<FlameBody>>(
      device.compute(shaders::march_flame_comp, {quality.detail}),
      [](const FlameBody& body, BodyCover& cover) {
        cover.add(0, {body.first_limb, body.limb_count});
      });
}

}  // namespace cantrip
