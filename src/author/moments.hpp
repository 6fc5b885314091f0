// A moment is a cue's "start" or "end" as its file spells it.
#pragma once

#include <functional>

#include "author/action_site.hpp"

namespace cantrip {

enum class CueEdge { start, end };

/// Its key in a cue.
inline std::string_view key_of(CueEdge edge) {
  return edge == CueEdge::start ? "start" : "end";
}

/// The marker or the edge of a step that is nearest to a time, if one is within `reach`. Of those
/// at one instant a marker comes first, and then a step's start for a start, or its end for an end.
std::optional<MotionBoundary> boundary_near(const Choreography& motion, Ticks time, Ticks reach,
                                            CueEdge edge);

JsonValue moment_at(const Choreography& motion, const MotionBoundary& boundary);

/// The boundary within a millisecond of that time, or else an offset from the step that plays then.
JsonValue moment_at(const Choreography& motion, Ticks time);

JsonValue end_of_cue(std::string_view id);

/// In seconds.
double offset_of(const JsonValue& moment);

/// It stays bound to what it names.
void shift_moment(JsonValue& moment, double seconds);

/// What it is bound to, such as "release" or "End of gather".
std::string moment_title(const JsonValue& moment);

/// A cue that follows another cannot have an "end", so that gives way to a duration of `length`.
void bind_edge(JsonValue& cue, CueEdge edge, JsonValue moment, Ticks length);

/// With nothing, the cue lasts as long as its effect.
void set_duration(JsonValue& cue, std::optional<Ticks> length);

void for_each_moment(JsonValue& file, const std::function<void(JsonValue&)>& visit);

/// The step that a moment names, or else the one that has its marker. Null if there is neither.
const ActionStep* step_of_moment(const Action& action, const JsonValue& moment);

}  // namespace cantrip
