#pragma once

#include <array>

#include "draw/whip_limb.shared.h"
#include "render/veils/limb_grid.shared.h"
#include "render/veils/veil_layer.hpp"

namespace cantrip {

/// Notes where in the picture the parts of a body lie.
class BodyCover {
 public:
  BodyCover(const PassContext& context, LimbGrid& grid) : context_(context), grid_(grid) {}

  const View& view() const { return context_.view; }
  ScreenBounds area() const { return area_; }

  std::span<const WhipLimb> limbs(LimbRun run) const {
    return context_.frame.list.all<WhipLimb>().subspan(run.first, run.count);
  }

  void add(int set, uint part, ScreenBounds bounds) {
    if (bounds.empty()) {
      return;
    }
    area_.include(bounds);
    const ivec2 first = bounds.min * static_cast<float>(limb_grid_cuts);
    const ivec2 end = glm::ceil(bounds.max * static_cast<float>(limb_grid_cuts));
    for (int column = first.x; column < end.x; ++column) {
      grid_.columns[column][set] |= 1U << part;
    }
    for (int row = first.y; row < end.y; ++row) {
      grid_.rows[row][set] |= 1U << part;
    }
  }

  /// The box that holds a segment and all that is within `margin` of it on each axis.
  void add(int set, uint part, vec3 from, vec3 to, vec3 margin) {
    const vec3 extent = 0.5F * glm::abs(to - from) + margin;
    const mat3 half_axes(extent.x, 0.0F, 0.0F, 0.0F, extent.y, 0.0F, 0.0F, 0.0F, extent.z);
    add(set, part, box_bounds(context_.view, 0.5F * (from + to), half_axes));
  }

  /// Makes each limb of a run a part.
  void add(int set, LimbRun run) {
    for (uint part = 0; const WhipLimb& limb : limbs(run)) {
      add(set, part++, limb.from, limb.to, vec3(limb.reach));
    }
  }

 private:
  const PassContext& context_;
  LimbGrid& grid_;
  ScreenBounds area_;
};

/// Draws the draw list's records of type `Body` with a veil kernel, which finds them at binding 7,
/// and the rest through render/veils/whip_limbs.glsl.
template <typename Body>
class TracedBodies final : public RenderFeature {
 public:
  using AddParts = void (*)(const Body&, BodyCover&);

  TracedBodies(gpu::Pipeline kernel, AddParts add_parts)
      : kernel_(std::move(kernel)), add_parts_(add_parts) {}

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    std::span<const Body> left = context.frame.list.all<Body>();
    if (left.empty()) {
      return;
    }
    gpu::FrameGraph& graph = context.graph;
    const gpu::Buffer limbs = graph.upload(context.frame.list.all<WhipLimb>());
    while (!left.empty()) {
      const uint count = std::min(static_cast<uint>(left.size()), most_traced_bodies);
      ScreenBounds area;
      for (uint index = 0; index < count; ++index) {
        grids_[index] = {};
        BodyCover cover(context, grids_[index]);
        add_parts_(left[index], cover);
        area.include(cover.area());
      }
      veils.draw(
          context, kernel_, area, count,
          {graph.upload(left.first(count)), limbs, graph.upload<LimbGrid>({grids_.data(), count})});
      left = left.subspan(count);
    }
  }

 private:
  gpu::Pipeline kernel_;
  AddParts add_parts_;
  std::array<LimbGrid, most_traced_bodies> grids_{};
};

}  // namespace cantrip
