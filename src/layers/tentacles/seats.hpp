// Who the arms are, and where each stands and strikes.
#pragma once

#include "layers/tentacles/tentacles.hpp"

namespace cantrip {

/// The numbers of an arm's rolls.
enum class ArmRoll : uint {
  bearing,
  band,
  core,
  reach,
  aim,
  delay,
  period,
  leave,
  strike,
  lean,
  hook,
  curl,
  fan,
  wave,
  pattern,
};

/// One arm or whip of a ring.
struct Member {
  bool is_whip = false;
  uint index = 0;  ///< Among those of its kind.
  Dice dice;
  Dice kind_dice;  ///< Shared with those of its kind.

  /// Unique in the ring, and the same whatever the counts are.
  uint number() const { return 2 * index + (is_whip ? 1 : 0); }

  float roll(ArmRoll which) const { return dice.roll(static_cast<uint>(which)); }
  float signed_roll(ArmRoll which) const { return 2.0F * roll(which) - 1.0F; }

  /// In [0, 1), and evenly spread over any count of members if `step` is irrational.
  float spread(ArmRoll which, float step) const {
    return glm::fract(kind_dice.roll(static_cast<uint>(which)) + step * static_cast<float>(index));
  }
};

template <typename Visit>
void visit_members(const Tentacles& ring, const LayerFrame& frame, Visit visit) {
  for (const bool is_whip : {false, true}) {
    const Dice kind_dice = frame.dice(is_whip ? 1 : 0);
    const auto count = static_cast<uint>(is_whip ? ring.whips : ring.arms);
    for (uint index = 0; index < count; ++index) {
      visit(Member{is_whip, index, kind_dice.of(index).of(0), kind_dice});
    }
  }
}

struct ArmSeat {
  dvec3 root{0.0};
  dvec3 mark{0.0};         ///< Where its tip lands.
  float way_round = 0.0F;  ///< From the caster's side at 0 to the far side at 1.
  float size = 1.0F;       ///< What its luck and its place do to its bulk.
};

ArmSeat seat_of(const Tentacles& ring, const Member& member, const LayerFrame& frame);

}  // namespace cantrip
