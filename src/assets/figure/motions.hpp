// The figure's performances, each a stance as a function of time.
#pragma once

#include <functional>
#include <string>

#include "assets/figure/stance.hpp"
#include "assets/model.hpp"

namespace cantrip::figure {

struct Motion {
  std::string name;
  float duration = 0.0F;  ///< Seconds.
  bool loops = false;
  std::function<Stance(float time)> stance_at;
  std::vector<ClipMarker> markers;
};

/// The stance that the idle sways around, and that every cast starts and ends in.
Stance ready_stance();

Motion idle_motion();
Motion walk_motion();

/// Side on and low, with the arms out for balance and the cloak streaming.
Motion ride_motion();

/// The palm is driven forward from the shoulder.
Motion thrust_motion();

/// The hand scoops low and tears upward.
Motion raise_motion();

/// The arm is flung out backhand, from across the chest.
Motion sweep_motion();

}  // namespace cantrip::figure
