// The controls that an animator poses the figure with, and the rig that turns them into bones.
// Angles are in degrees, and are measured from the model's axes unless they say otherwise.
#pragma once

#include <vector>

#include "assets/figure/skeleton.hpp"

namespace cantrip::figure {

struct Facing {
  float turn = 0.0F;  ///< To the left, which brings the right shoulder forward.
  float lean = 0.0F;  ///< Forward.
  float tilt = 0.0F;  ///< To the right.
};

/// The wrist is aimed from the shoulder, so a blend of two arms travels on an arc.
struct Arm {
  float out = 0.0F;    ///< From straight ahead, away from the body.
  float up = 0.0F;     ///< From level.
  float wing = 0.0F;   ///< The elbow's swing outward, from under the arm.
  float elbow = 0.0F;  ///< 0 is straight.
  float twist = 0.0F;  ///< Of the hand on the forearm: 90 is palm down, and -90 palm up.
  float wrist = 0.0F;  ///< Bent back.
  float grip = 0.0F;   ///< From 0, spread, to 1, a fist.
};

struct Foot {
  float out = 0.0F;    ///< Metres from the centre line.
  float ahead = 0.0F;  ///< Metres.
  float lift = 0.0F;   ///< Metres under the lowest point of the sole.
  float splay = 0.0F;  ///< Toes outward.
  float pitch = 0.0F;  ///< Toes down.
};

struct Stance {
  vec3 shift{0.0F};  ///< Of the hips, in metres.
  Facing hips;
  Facing chest;
  Facing head;
  Arm left_arm;
  Arm right_arm;
  Foot left_foot;
  Foot right_foot;
  vec3 wind{0.0F};  ///< How far the air carries the cloak's hem, in metres.
};

Stance mix(const Stance& from, const Stance& to, float t);

/// Every bone's place in the model's frame.
struct Posture {
  std::vector<vec3> positions;
  std::vector<quat> rotations;

  /// Hangs a bone from its parent, which must be placed already.
  void place(int bone, quat rotation);

  /// Where a point of the bind pose goes, when it moves with `bone`.
  vec3 carry(int bone, vec3 point) const;
};

/// Places the body's bones. The cloth's are left for `drape`.
Posture solve(const Stance& stance);

/// The shortest turn from one direction to another.
inline quat turn_between(vec3 from, vec3 to) {
  return {glm::normalize(from), glm::normalize(to)};
}

}  // namespace cantrip::figure
