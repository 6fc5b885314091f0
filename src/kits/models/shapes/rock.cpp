// A rock is a few overlapping blocks, each cut by random planes, and then weathered. All hold its
// centre, so its surface is one distance in each direction.
#include "kits/models/shapes/rock.hpp"

#include <array>

#include "assets/mesh_tools.hpp"
#include "kits/models/solid_noise.hpp"

namespace cantrip::models {
namespace {

class RockForm {
 public:
  explicit RockForm(const RockShape& rock) : rock_(rock), dice_(Dice{77}.of(rock.seed)) {
    // The blocks share their joints, more or less, as those of one bed do.
    const mat3 joints = glm::mat3_cast(quat(vec3(0.35F, pi, 0.35F) * roll_vector(dice_, 0)));
    bedding_ = joints[1];
    for (uint block = 0; block < blocks_.size(); ++block) {
      const Dice own = dice_.of(block);
      const vec3 centre = block == 0 ? vec3(0.0F) : roll_vector(own, 0) * vec3(0.42F, 0.3F, 0.42F);
      const float size = block == 0 ? 0.8F : own.between(3, 0.58F, 0.72F);
      for (uint cut = 0; cut < cuts_of_block; ++cut) {
        const Dice plane = own.of(cut);
        const bool is_joint = cut < 6;
        const vec3 side = is_joint
                              ? joints[static_cast<int>(cut / 2)] * (cut % 2 == 0 ? 1.0F : -1.0F)
                              : vec3(0.0F);
        const vec3 normal = unit_normal(side + 0.3F * roll_vector(plane, 0));
        const float range =
            size * (is_joint ? plane.between(3, 0.72F, 1.05F) : plane.between(3, 0.92F, 1.3F));
        blocks_[block][cut] = normal / std::max(range + glm::dot(normal, centre), 0.15F);
      }
    }
  }

  /// About a unit from its centre.
  vec3 point_toward(vec3 way) const {
    const float softness = glm::mix(0.03F, 0.3F, rock_.wear * rock_.wear);
    float reach = 0.0F;
    for (const auto& block : blocks_) {
      float nearness = 0.0F;
      for (const vec3 plane : block) {
        nearness = soft_max(nearness, glm::dot(plane, way), softness);
      }
      reach = soft_max(reach, 1.0F / nearness, 0.2F * softness);
    }
    const vec3 point = way * reach;
    const float swell = solid_clouds(dice_.of(10), 2.2F * point, 4);
    const float bed = 3.2F * glm::dot(point, bedding_) + 0.3F * swell + 40.0F;
    const auto layer = static_cast<uint>(bed);
    const float ledge =
        glm::mix(dice_.of(11).signed_roll(layer), dice_.of(11).signed_roll(layer + 1),
                 glm::smoothstep(0.72F, 1.0F, glm::fract(bed)));
    const float is_steep = 1.0F - glm::smoothstep(0.6F, 0.95F, std::abs(glm::dot(way, bedding_)));
    return point *
           (1.0F + (0.04F + 0.04F * rock_.wear) * swell + 0.17F * rock_.strata * ledge * is_steep);
  }

  /// `point` is from its origin, as a share of its size.
  vec3 color_at(vec3 point, vec3 normal) const {
    const float patches = solid_clouds(dice_.of(12), 5.0F * point, 4);
    const float stain = solid_clouds(dice_.of(13), point * vec3(7.0F, 1.8F, 7.0F), 2);
    const float growth = 0.55F * normal.y + 0.7F * patches + 1.5F * rock_.moss - 1.05F;
    const float moss = glm::smoothstep(0.0F, 0.22F, growth) *
                       glm::smoothstep(0.0F, 0.4F, normal.y) * saturate(10.0F * rock_.moss);
    const float soil = saturate(1.0F - point.y / (0.17F + 0.1F * patches));
    const vec3 stone =
        (0.8F + 0.24F * stain + 0.1F * normal.y) * (1.0F - soil * vec3(0.42F, 0.46F, 0.58F));
    return glm::clamp(glm::mix(stone, vec3(0.36F, 0.46F, 0.13F) * (1.0F + 0.4F * stain), moss),
                      0.0F, 1.0F);
  }

 private:
  static constexpr uint cuts_of_block = 17;

  static vec3 roll_vector(Dice dice, uint first) {
    return {dice.signed_roll(first), dice.signed_roll(first + 1), dice.signed_roll(first + 2)};
  }

  static float soft_max(float a, float b, float width) {
    const float overlap = std::max(width - std::abs(a - b), 0.0F);
    return std::max(a, b) + 0.25F * overlap * overlap / width;
  }

  const RockShape& rock_;
  Dice dice_;
  vec3 bedding_ = up_axis;

  /// Each plane's normal over its distance from the centre.
  std::array<std::array<vec3, cuts_of_block>, 4> blocks_{};
};

/// What lies beyond one side of a cube.
Patch rock_side(const RockForm& form, vec3 side, uint steps) {
  const vec3 right = side.y != 0.0F ? vec3(1, 0, 0) : glm::cross(up_axis, side);
  const vec3 down = glm::cross(right, side);
  const auto count = static_cast<float>(steps);
  Patch patch{.trade = Trade::rock};
  for (uint index = 0; index < (steps + 1) * (steps + 1); ++index) {
    const vec2 cell{uvec2(index % (steps + 1), index / (steps + 1))};
    const vec3 on_cube =
        (side * count + right * (2.0F * cell.x - count) + down * (2.0F * cell.y - count)) / count;
    const vec3 way = glm::normalize(glm::tan(0.25F * pi * on_cube));
    const vec3 across = glm::normalize(glm::cross(way, vec3(0.31F, 0.83F, 0.467F))) * 0.5F / count;
    const auto chord = [&](vec3 step) {
      return form.point_toward(glm::normalize(way + step)) -
             form.point_toward(glm::normalize(way - step));
    };
    patch.corners.push_back({form.point_toward(way),
                             unit_normal(glm::cross(chord(across), chord(glm::cross(way, across)))),
                             1.4F * cell / count});
  }
  patch.stitch(steps + 1, steps + 1);
  return patch;
}

}  // namespace

Fields fields(Tag<RockShape>) {
  using R = RockShape;
  return {
      field(&R::size, "size", "Along X, Y and Z, with what is sunk").metres(0.001, longest_part),
      field(&R::seed, "seed", "Picks one rock").range(0, 1e6),
      field(&R::wear, "wear", "From freshly broken to rounded").range(0, 1),
      field(&R::strata, "strata", "How far its beds stand out").range(0, 1),
      field(&R::moss, "moss", "How much of its top is green").range(0, 1),
      field(&R::sink, "sink", "The share of its height that is under its origin").range(0, 1),
      field(&R::segments, "segments", "Across each of its six sides").range(2, 96)};
}

Patches patches_of(const RockShape& rock) {
  const RockForm form(rock);
  Patches sides;
  Bounds bounds;
  for (int side = 0; side < 6; ++side) {
    sides.push_back(rock_side(form, mat3(side % 2 == 0 ? 1.0F : -1.0F)[side / 2], rock.segments));
    for (const Corner& corner : sides.back().corners) {
      bounds.include(corner.position);
    }
  }
  const vec3 scale = rock.size / bounds.size();
  const Transform fitted{up_axis * rock.size.y * (0.5F - rock.sink) - bounds.centre() * scale,
                         no_rotation, scale};
  for (Patch& side : sides) {
    move_patch(side, fitted.matrix());
    for (Corner& corner : side.corners) {
      corner.color = form.color_at(corner.position / rock.size, corner.normal);
    }
  }
  return sides;
}

}  // namespace cantrip::models
