#include "kits/models/shapes/roof.hpp"

#include <array>

#include "kits/models/solid_noise.hpp"

namespace cantrip::models {
namespace {

/// The corners of one slope's underside, as it is seen from outside.
struct RoofSlope {
  vec3 ridge_left;
  vec3 ridge_right;
  vec3 eave_left;
  vec3 eave_right;

  /// It is exact at its edges, where it meets its neighbours.
  vec3 at(float across, float down) const {
    const auto between = [](vec3 a, vec3 b, float share) { return a * (1.0F - share) + b * share; };
    return between(between(ridge_left, eave_left, down), between(ridge_right, eave_right, down),
                   across);
  }
};

class Roofer {
 public:
  explicit Roofer(const RoofShape& roof) : roof_(roof), half_(0.5F * roof.size) {
    const bool is_hipped = roof.style == RoofStyle::hip;
    const float beyond = roof.overhang / half_.z;  // As a share of a slope's run.
    ridge_end_ = {is_hipped ? std::max(half_.x - half_.z, 0.0F) : half_.x + roof.overhang,
                  roof.size.y, 0.0F};
    eave_end_ = {is_hipped ? half_.x + beyond * (half_.x - ridge_end_.x) : ridge_end_.x,
                 -beyond * roof.size.y, half_.z + roof.overhang};
    depth_ = roof.thickness * std::hypot(1.0F, roof.size.y / half_.z);
    steps_ = roof.sag > 0.0F ? uvec2(16, 6) : uvec2(1);
  }

  Patches build() {
    for (const float side : {1.0F, -1.0F}) {
      const vec3 left{-side, 1.0F, side};
      const vec3 right{side, 1.0F, side};
      const RoofSlope slope{ridge_end_ * left, ridge_end_ * right, eave_end_ * left,
                            eave_end_ * right};
      add_slope(slope);
      if (roof_.style == RoofStyle::hip) {
        add_slope({slope.ridge_right, slope.ridge_right, slope.eave_right,
                   eave_end_ * vec3(side, 1.0F, -side)});
        add_capping(slope.ridge_left, slope.eave_left, 0.8F);
        add_capping(slope.ridge_right, slope.eave_right, 0.8F);
        continue;
      }
      add_rim(steps_.y, [&](float share) { return slope.at(0.0F, share); }, vec3(-side, 0, 0));
      add_rim(
          steps_.y, [&](float share) { return slope.at(1.0F, 1.0F - share); }, vec3(side, 0, 0));
      if (roof_.has_gables) {
        const float x = side * half_.x;
        patches_.emplace_back(Patch{.trade = Trade::gables})
            .add_polygon(
                {{x, 0.0F, side * half_.z}, {x, 0.0F, -side * half_.z}, {x, roof_.size.y, 0.0F}});
      }
    }
    add_capping(ridge_end_ * vec3(-1, 1, 1), ridge_end_, 1.0F);
    return std::move(patches_);
  }

 private:
  /// A point `lift` of the way through the covering. The walls hold up its ends and its eaves.
  vec3 settled(vec3 point, float lift) const {
    const float along = point.x / half_.x;
    const float unheld = saturate(1.0F - along * along) * saturate(point.y / roof_.size.y);
    const float ripple = 0.5F + 0.5F * solid_clouds(Dice{5}, 0.8F * point, 2);
    return point + up_axis * (lift * (depth_ + 0.7F * roof_.sag * ripple) - roof_.sag * unheld);
  }

  void add_slope(const RoofSlope& slope) {
    const vec3 normal = glm::normalize(
        glm::cross(slope.eave_right - slope.eave_left, slope.ridge_left - slope.eave_left));
    for (const float lift : {1.0F, 0.0F}) {
      Patch& patch = patches_.emplace_back(Patch{.trade = lift > 0.0F ? Trade::roof : Trade::trim});
      for (uint index = 0; index < (steps_.x + 1) * (steps_.y + 1); ++index) {
        const uint column = index % (steps_.x + 1);
        const vec2 share =
            vec2(uvec2(lift > 0.0F ? column : steps_.x - column, index / (steps_.x + 1))) /
            vec2(steps_);
        const vec3 point = slope.at(share.x, share.y);
        patch.corners.push_back(
            {.position = settled(point, lift), .uv = wall_uv(point - slope.eave_left, normal)});
      }
      patch.stitch(steps_.x + 1, steps_.y + 1);
      smooth_normals(patch);
    }
    add_rim(
        steps_.x, [&](float share) { return slope.at(share, 1.0F); },
        glm::normalize(normal * vec3(1, 0, 1)));
  }

  /// Closes an edge, which runs from left to right. Its normals make it look rounded.
  template <typename Edge>
  void add_rim(uint steps, const Edge& edge, vec3 outward) {
    Patch& patch = patches_.emplace_back(Patch{.trade = Trade::roof});
    const float length = glm::distance(edge(0.0F), edge(1.0F));
    for (const float lift : {1.0F, 0.0F}) {
      for (uint step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        patch.corners.push_back({settled(edge(share), lift),
                                 glm::normalize(outward + (1.3F * lift - 0.5F) * up_axis),
                                 {share * length, (1.0F - lift) * depth_},
                                 vec3(0.6F + 0.3F * lift)});
      }
    }
    patch.stitch(steps + 1, 2);
  }

  /// Half-round tiles, each of which laps the next.
  void add_capping(vec3 from, vec3 to, float size) {
    const float radius = size * roof_.ridge;
    const float length = glm::distance(from, to);
    if (radius == 0.0F || length < radius) {
      return;
    }
    const float count = std::clamp(std::round(length / (6.0F * radius)), 1.0F, 40.0F);
    for (uint tile = 0; tile < static_cast<uint>(count); ++tile) {
      const auto end_at = [&](uint step) {
        return settled(glm::mix(from, to, static_cast<float>(step) / count), 1.0F) -
               0.55F * radius * up_axis;
      };
      const CylinderShape round{radius, 1.04F * length / count, 0.92F, 0.0F, 8};
      for (Patch& patch : patches_of(round)) {
        move_patch(patch, frame_between(end_at(tile), end_at(tile + 1)));
        patch.trade = Trade::roof;
        for (Corner& corner : patch.corners) {
          corner.uv = vec2(corner.uv.y + Dice{tile}.between(1, 0.0F, 3.0F), corner.uv.x);
          corner.color = vec3(Dice{tile}.between(0, 0.7F, 0.95F));
        }
        patch.girth = 0.0F;
        patches_.push_back(std::move(patch));
      }
    }
  }

  const RoofShape& roof_;
  vec3 half_;
  vec3 ridge_end_{0.0F};
  vec3 eave_end_{0.0F};
  float depth_ = 0.0F;  ///< Of its covering, straight down.
  uvec2 steps_{1};
  Patches patches_;
};

}  // namespace

Fields fields(Tag<RoofShape>) {
  using R = RoofShape;
  return {
      field(&R::size, "size", "The walls' length, its rise, and the walls' depth")
          .metres(0.001, longest_part),
      field(&R::style, "style", "Whether its ends are upright or slope").choices({"gable", "hip"}),
      field(&R::overhang, "overhang", "Beyond the walls").metres(0, 100).slider(0, 1.5),
      field(&R::thickness, "thickness", "Of its covering").metres(0.001, 100).slider(0.02, 0.6),
      field(&R::sag, "sag", "How far its ridge has settled").metres(0, 10).slider(0, 0.3),
      field(&R::ridge, "ridge", "The radius of its ridge tiles, or 0 for none")
          .metres(0, 10)
          .slider(0, 0.4),
      field(&R::has_gables, "gables", "Walls fill its ends").only_if([](const R& roof) {
        return roof.style == RoofStyle::gable;
      })};
}

Patches patches_of(const RoofShape& roof) {
  return Roofer(roof).build();
}

}  // namespace cantrip::models
