#include <array>

#include "action/boundary.hpp"
#include "action/status.hpp"

namespace cantrip {

std::string_view name_of(Boundary kind) {
  constexpr auto names = std::to_array<std::string_view>(
      {"retirement", "layerStop", "cueEnd", "stepExit", "marker", "cueStart", "layerStart",
       "impact", "beat", "stepEnter", "motionEnd"});
  static_assert(names.size() == static_cast<std::size_t>(Boundary::motion_end) + 1);
  return names[static_cast<std::size_t>(kind)];
}

std::string_view name_of(Status status) {
  constexpr auto names = std::to_array<std::string_view>(
      {"ok",           "finished",   "cancelled",   "replaced",     "removed",       "reset",
       "staleHandle",  "disposed",   "inCallback",  "full",         "stepTooLong",   "badValue",
       "notFinite",    "notUnit",    "rigBusy",     "rigChanged",   "unknownAnchor", "unknownCue",
       "unknownParam", "overBudget", "rehearsal",   "alreadyAsked", "tooLate",       "stale",
       "future",       "backward",   "tooFrequent", "tooDistant",   "noInput"});
  static_assert(names.size() == static_cast<std::size_t>(Status::no_input) + 1);
  return names[static_cast<std::size_t>(status)];
}

}  // namespace cantrip
