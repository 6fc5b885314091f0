#pragma once

#include <array>

#include "layers/tentacles/spine.shared.h"

namespace cantrip {

/// A posture is given at the root, and at the end of each of a pose's four spans.
inline constexpr std::size_t posture_knots = 5;
using Knots = std::array<float, posture_knots>;

/// A pose in the form in which poses are blended. Its angles are headings and not turns, so the
/// root can move on while the tip stays behind.
struct ArmPosture {
  Knots bend{};
  Knots sway{};
  float curl = 0.0F;
  float curl_from = 0.6F;
  float wave = 0.0F;
  float yaw = 0.0F;      ///< Of the plane that it bends in, about the pose's +Y.
  float stretch = 1.0F;  ///< Multiplies the striking length.
};

/// Moves each knot its own share of the way from one posture to another.
ArmPosture blend(const ArmPosture& from, const ArmPosture& to, const Knots& shares);

/// The pose of a posture, with its wave at rest.
ArmPose pose_of(const ArmPosture& posture);

/// An arm is this many times as long as the way to its mark, as a half circle is to its diameter.
inline constexpr float striking_length = 0.5F * pi;

/// One of a family of postures that arch over, lay their ends on the ground, and put the tip where
/// a half circle would. `roll` is in [0, 1).
const ArmPosture& landed_posture(float roll);

}  // namespace cantrip
