// What an action will do and may cost, worked out without playing it.
#pragma once

#include "action/action.hpp"

namespace cantrip {

/// A cue in a rehearsal at the file's own target. Times are from the action's start.
struct CuePlan {
  Ticks start = 0;
  Ticks ending = 0;    ///< Of its emission.
  Ticks end = 0;       ///< Of its tail.
  Ticks tail_cut = 0;  ///< How much longer it would have drained, but for its tail's limit.
  Cost cost;           ///< The most that it can have alive, at any range.
};

struct ActionPlan {
  std::vector<CuePlan> cues;
  Ticks end = 0;  ///< Of the motion and of every tail, in that rehearsal.

  /// The most that is alive at once: at any range, whenever a game asks for an impact, and however
  /// its actor is paused. Its duration is the longest of an actor that is never slowed.
  Cost cost;
};

ActionPlan plan_of(const Action& action);

}  // namespace cantrip
