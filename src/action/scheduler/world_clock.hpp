#pragma once

#include <limits>
#include <vector>

#include "core/time.hpp"

namespace cantrip {

/// The time of what has not happened.
inline constexpr Ticks never = std::numeric_limits<Ticks>::max();

/// One instant on two clocks: a scene's, or else a scheduler's and one of its actors'.
struct Moment {
  Ticks time = 0;   ///< The viewer's, which events, edits and frames are given in.
  Ticks world = 0;  ///< What effects and the caster live by. It runs at `global.timeScale`.
};

/// Turns the viewer's time into the world's, by adding up the rates that it has run at.
class WorldClock {
 public:
  /// From `time` on. The moments up to then stay as they were.
  void set_rate(Ticks time, float rate);

  Moment at(Ticks time) const;

  /// The first time from `earliest` to `latest` at which the world has reached `world`.
  Ticks time_of(Ticks world, Ticks earliest, Ticks latest) const;

  /// The same at any time, or `never`.
  Ticks first_time_at(Ticks world) const;

  /// Before the first rate that it still knows, it is taken to have run at 1.
  void forget_before(Ticks time);
  void forget_after(Ticks time);

 private:
  struct Stretch {
    Ticks time = 0;
    Ticks world = 0;
    double rate = 1.0;

    Ticks world_at(Ticks later) const;
  };

  Stretch latest_;  ///< A copy of the last, so that a frame need not reach for that.
  std::vector<Stretch> stretches_{Stretch{}};
};

}  // namespace cantrip
