#include "layers/stream/gpu/shaders.hpp"
#include "layers/stream/stream.shared.h"
#include "render/veils/traced_bodies.hpp"

namespace cantrip {
namespace {

void add_water_parts(const WaterBody& body, BodyCover& cover) {
  const LimbRun spine{body.first_limb, body.limb_count};
  cover.add(water_spine_set, spine);
  cover.add(water_drop_set, {body.first_limb + body.limb_count, body.drop_count});

  const bool has_caustic = body.caustic != vec3(0.0F);
  if (has_caustic) {
    for (uint part = 0; const WhipLimb& limb : cover.limbs(spine)) {
      const vec3 lowest(limb.to.x, body.floor, limb.to.z);
      cover.add(water_caustic_set, part++, limb.from, lowest,
                {caustic_reach, water_cling, caustic_reach});
    }
  }
  const SplashCrown& crown = body.crown;
  if (crown.radius > 0.0F) {
    const float margin = (has_caustic ? caustic_reach : water_cling) * body.scale;
    cover.add(
        water_crown_set, 0,
        upright_cylinder_bounds(cover.view(), crown.centre + up_axis * (0.5F * crown.height),
                                crown_overreach * (crown.radius + crown.flare) + margin,
                                0.5F * crown.height + crown.thickness + water_cling * body.scale));
  }
}

}  // namespace

std::unique_ptr<RenderFeature> stream_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<TracedBodies<WaterBody>>(
      device.compute(shaders::trace_water_comp, {quality.detail}), add_water_parts);
}

}  // namespace cantrip
