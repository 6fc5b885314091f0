// The figure's bones. In the bind pose none is rotated, so each one's axes are the model's. The
// elbows are bent with the forearms level, which lets the sleeves be shaped as gravity hangs them.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "assets/model.hpp"

namespace cantrip::figure {

/// Limbs are described on the left, which is +X, and mirrored for the right.
enum class Side { left, right };
inline constexpr std::array sides{Side::left, Side::right};

inline vec3 on_side(Side side, vec3 left) {
  return side == Side::left ? left : vec3(-left.x, left.y, left.z);
}

inline quat on_side(Side side, quat left) {
  return side == Side::left ? left : quat(left.w, left.x, -left.y, -left.z);
}

/// The bones that come in pairs. `mantle` swings with the upper arm but never twists.
enum class Limb {
  shoulder,
  mantle,
  upper_arm,
  forearm,
  hand,
  handslot,
  thumb,
  fingers,
  fingertips,
  thigh,
  shin,
  foot,
  count
};

/// Indices into Skeleton::joints, which are also those of the model's nodes.
namespace bone {

enum : int { root, hips, spine, chest, neck, head, first_limb };

constexpr int of(Limb limb, Side side) {
  return first_limb + static_cast<int>(side) * static_cast<int>(Limb::count) +
         static_cast<int>(limb);
}

}  // namespace bone

/// The ends of a boot's sole, from its ankle.
inline constexpr vec3 heel_from_ankle{0.0F, -0.09F, -0.06F};
inline constexpr vec3 toe_from_ankle{0.0F, -0.09F, 0.17F};

struct Joint {
  std::string name;
  int parent = no_index;
  vec3 position{0.0F};  ///< In the model's frame.
};

/// A run of bones that hangs cloth from the body. Bone `first + i` joins points i and i + 1.
struct Chain {
  int parent = no_index;
  int first = no_index;
  std::vector<vec3> points;

  int links() const { return static_cast<int>(points.size()) - 1; }
};

struct Skeleton {
  std::vector<Joint> joints;
  std::vector<Chain> cloak;    ///< From its left edge to its right.
  std::vector<Chain> skirt;    ///< Evenly around, from the back by way of the right.
  std::vector<Chain> sleeves;  ///< By Side.
  Chain hood;

  int size() const { return static_cast<int>(joints.size()); }

  /// Where a bone of the left side is bound.
  vec3 left(Limb limb) const { return joints[bone::of(limb, Side::left)].position; }

  /// From a bone's parent to the bone.
  vec3 offset(int index) const {
    const Joint& joint = joints[index];
    return joint.position - (joint.parent == no_index ? vec3(0.0F) : joints[joint.parent].position);
  }
};

const Skeleton& skeleton();

/// The level direction at `angle` around the body: 0 is the back, and a quarter turn the right.
inline vec3 around(float angle) {
  return {-std::sin(angle), 0.0F, -std::cos(angle)};
}

}  // namespace cantrip::figure
