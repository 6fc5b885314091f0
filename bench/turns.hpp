// The order in which the sides of a comparison are timed, and what a run's figure is.
#pragma once

#include <functional>
#include <vector>

#include "core/math.hpp"

namespace cantrip {

/// In milliseconds.
struct TurnTime {
  double cpu = 0.0;
  double device = 0.0;
};

/// Work that each side does at each of some moments, a number of times over.
struct Contest {
  uint sides = 2;
  uint moments = 1;
  uint repeats = 1;
  std::function<TurnTime(uint side, uint moment)> take_turn;
};

/// Gives every side a turn at every moment, untimed, and then sets `repeats` so that a side's run
/// takes about `run_ms`. It may take a few times that for the sake of `wanted_repeats`.
void warm_up(Contest& contest, double run_ms, uint wanted_repeats, uint most_repeats);

/// Each side's figure for one run: the mean over the moments, of the median of their repeats.
///
/// Sides alternate turn by turn as A B, B A, A B, so that neither gains from going first or from a
/// machine that is slowing down. The pattern goes on from one run to the next.
std::vector<TurnTime> time_run(const Contest& contest, uint run);

}  // namespace cantrip
