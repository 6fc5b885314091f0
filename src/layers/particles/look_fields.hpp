#pragma once

#include "layers/particles/particles.hpp"

namespace cantrip {

/// The fields that say what particles look like, and not where they go.
Fields particle_look_fields();
void check_look(const Particles& layer, Report& report);

}  // namespace cantrip
