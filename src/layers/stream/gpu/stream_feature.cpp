#include "layers/stream/gpu/shaders.hpp"
#include "layers/stream/stream.shared.h"
#include "render/veils/traced_bodies.hpp"

namespace cantrip {
namespace {

/// The water, and the ground that its caustic falls on.
ScreenBounds water_bounds(const PassContext& context, const WaterBody& body) {
  ScreenBounds area = limb_bounds(context, {body.first_limb, body.limb_count + body.drop_count});
  const auto limbs = context.frame.list.all<WhipLimb>().subspan(body.first_limb, body.limb_count);
  for (const WhipLimb& limb : limbs) {
    const vec3 middle = 0.5F * (limb.from + limb.to);
    const float drop = 0.5F * (middle.y - body.floor);
    const float width = caustic_reach + 0.5F * glm::distance(limb.from, limb.to);
    area.include(box_bounds(context.view, middle - up_axis * drop,
                            mat3(width, 0.0F, 0.0F, 0.0F, drop, 0.0F, 0.0F, 0.0F, width)));
  }
  const SplashCrown& crown = body.crown;
  if (crown.radius > 0.0F) {
    area.include(upright_cylinder_bounds(
        context.view, crown.centre + up_axis * (0.5F * crown.height),
        1.3F * (crown.radius + crown.flare) + caustic_reach, 0.5F * crown.height + water_cling));
  }
  return area;
}

}  // namespace

std::unique_ptr<RenderFeature> stream_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<TracedBodies<WaterBody>>(
      device.compute(shaders::trace_water_comp, {quality.detail}), water_bounds);
}

}  // namespace cantrip
