#pragma once

#include <array>

#include "draw/whip_limb.shared.h"
#include "render/veils/veil_layer.hpp"

namespace cantrip {

/// The part of the picture that some of the draw list's limbs can cover.
inline ScreenBounds limb_bounds(const PassContext& context, LimbRun run) {
  ScreenBounds area;
  for (const WhipLimb& limb : context.frame.list.all<WhipLimb>().subspan(run.first, run.count)) {
    const vec3 extent = 0.5F * glm::abs(limb.to - limb.from) + limb.reach;
    const mat3 half_axes(extent.x, 0.0F, 0.0F, 0.0F, extent.y, 0.0F, 0.0F, 0.0F, extent.z);
    area.include(box_bounds(context.view, 0.5F * (limb.from + limb.to), half_axes));
  }
  return area;
}

/// Draws the draw list's records of type `Body` with a veil kernel, which finds them at binding 7
/// and the limbs at binding 8. It fills in each one's `rectangle`, so that most pixels can skip it.
template <typename Body>
class TracedBodies final : public RenderFeature {
 public:
  using BoundsOf = ScreenBounds (*)(const PassContext&, const Body&);

  TracedBodies(gpu::Pipeline kernel, BoundsOf bounds_of)
      : kernel_(std::move(kernel)), bounds_of_(bounds_of) {}

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    std::span<const Body> left = context.frame.list.all<Body>();
    if (left.empty()) {
      return;
    }
    const gpu::Buffer limbs = context.graph.upload(context.frame.list.all<WhipLimb>());
    while (!left.empty()) {
      std::array<Body, most_traced_bodies> batch{};
      ScreenBounds area;
      uint count = 0;
      for (; !left.empty() && count < most_traced_bodies; left = left.subspan(1)) {
        const ScreenBounds bounds = bounds_of_(context, left.front());
        if (!bounds.empty()) {
          area.include(bounds);
          batch[count] = left.front();
          batch[count++].rectangle = {bounds.min, bounds.max};
        }
      }
      veils.draw(context, kernel_, area, count, {context.graph.upload_value(batch), limbs});
    }
  }

 private:
  gpu::Pipeline kernel_;
  BoundsOf bounds_of_;
};

}  // namespace cantrip
