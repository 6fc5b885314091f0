#pragma once

#include "draw/relief.shared.h"

namespace cantrip {

/// The ground of the uneven stage. It is level at the origin, where the caster starts.
const Relief& uneven_relief();

}  // namespace cantrip
