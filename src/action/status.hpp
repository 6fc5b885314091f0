#pragma once

#include <string_view>

namespace cantrip {

/// What came of a call to the scheduler, or why something was retired. A call that is refused
/// changes nothing, except that a bad endpoint retires its beam. New values come last.
enum class Status {
  ok,

  // Retirements.
  finished,
  cancelled,
  replaced,
  removed,  ///< Its actor was.
  reset,

  stale_handle,  ///< It is null, or what it named is gone.
  disposed,
  in_callback,  ///< The clock cannot be moved from inside one.
  full,         ///< A limit of SchedulerOptions is reached.
  step_too_long,
  bad_value,  ///< It is outside its range, or not for a thing of this kind.
  not_finite,
  not_unit,

  rig_busy,     ///< An action drives it, or effects sit on it.
  rig_changed,  ///< Its joints are not those that it had.
  unknown_anchor,
  unknown_cue,
  unknown_param,
  over_budget,

  // A game's impacts and endpoints.
  rehearsal,  ///< The action was not started with host outcomes.
  already_asked,
  too_late,
  stale,
  future,
  backward,
  too_frequent,
  too_distant,
  no_input,
};

/// "staleHandle" and so on. It is a whole C string.
std::string_view name_of(Status status);

}  // namespace cantrip
