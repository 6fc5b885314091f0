// Which casts are accepted, and which must end for them. Each rule is applied once, at the moment
// that the log was brought to, with the parameters as they are then.
#pragma once

#include <optional>

#include "scene/cast_log.hpp"

namespace cantrip {

/// The most dismissed casts that play their endings at once. One more removes the first of them.
inline constexpr std::ptrdiff_t most_fading_casts = 12;

/// Why a cast from a place is refused. An effect that is no ability refuses nothing.
std::optional<Diagnostic> refusal_of(const CastLog& log, const Act& act, dvec2 from);

/// Dismisses what a new cast of an effect replaces, and retires what is over the limit.
void make_room_for(CastLog& log, const Effect& effect, int max_casts);

/// The newest cast of an effect that is still emitting and has not been dismissed, or null.
const Playing* running_cast(const CastLog& log, const Effect& effect);

/// Tells every running cast of an effect to end.
void release_casts(CastLog& log, const Effect& effect);

/// Removes every cast at once.
void clear_casts(CastLog& log);

}  // namespace cantrip
