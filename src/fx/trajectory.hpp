#pragma once

#include "core/math.hpp"
#include "core/time.hpp"

namespace cantrip {

/// A flight from one place to another, in closed form.
struct Trajectory {
  Ticks start = 0;  ///< From the start of the instance.
  double duration = 0.0;
  Placement from;
  dvec3 to{0.0};
  vec3 bow{0.0F};          ///< From the middle of the straight way to the middle of this one.
  float ease = 1.0F;       ///< The share of the way is the share of the time to this power.
  float turn_time = 0.0F;  ///< For +Z to swing from where it pointed at first to along the way.

  /// Exactly `from` until the start, and at `to` from the end on.
  Placement at(Ticks time) const;

  /// The unit direction of travel, so far along the way.
  vec3 heading(float share) const;
};

}  // namespace cantrip
