#pragma once

#include <span>

#include "core/math.hpp"

namespace cantrip {

/// A pose from a game's own animation. The spans have one entry for each joint, and are read only
/// during the call that they are lent to.
struct LentPose {
  std::span<const char* const> names;
  std::span<const int> parents;             ///< An earlier or a later joint, or -1.
  std::span<const mat4> actor_from_joints;  ///< In metres, before the actor's scale.
  float limb_radius = 0.08F;                ///< Of the body that effects wrap round its bones.
};

}  // namespace cantrip
