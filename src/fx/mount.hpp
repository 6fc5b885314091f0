#pragma once

#include <optional>
#include <span>

#include "fx/beat.hpp"

namespace cantrip {

enum class Anchor { target, caster, hand, front, body, beat, footing };

/// What an instance is fastened to: a bone, a projectile, or a place that a game moves. Its layers
/// take as much of the rotation and the scale as they would of an include's. Times are on the
/// instance's clock, from its start until now.
class Mount {
 public:
  virtual ~Mount() = default;

  virtual Placement place_at(Ticks time) const = 0;

  /// Where the `target` anchor is. It is asked only if `has_far_end`.
  virtual dvec3 far_end_at(Ticks time) const = 0;

  /// Whether an anchor is the mount's place.
  bool holds(Anchor anchor) const {
    if (is_only_the_hand) {
      return anchor == Anchor::hand;
    }
    const bool is_of_the_body = anchor == Anchor::body || anchor == Anchor::footing;
    return !is_of_the_body && !(anchor == Anchor::target && has_far_end);
  }

  float scale = 1.0F;
  bool moves = true;
  bool is_only_the_hand = false;  ///< Of an ability that is cast from one place to another.
  bool has_far_end = false;
  const Beat* hit = nullptr;  ///< The surface that it lies on. The place is tipped to it already.
  std::span<const Ticks> jumps;  ///< In order. At each, it is in a new place with no way between.
};

}  // namespace cantrip
