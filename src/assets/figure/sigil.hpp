#pragma once

#include "core/math.hpp"

namespace cantrip::figure {

/// The distance to the nearest thread of the figure's sigil, and negative on it: a flame in a
/// rayed ring, above a falling line of lozenges. `point` is in metres from the ring's middle, with
/// +Y up. Far from any thread the result is only known to be large.
float sigil_distance(vec2 point);

}  // namespace cantrip::figure
