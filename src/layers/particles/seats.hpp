// The places on a mesh, or on the caster's skin, where particles are born.
#pragma once

#include "layers/particles/emission.hpp"
#include "layers/particles/extras.shared.h"

namespace cantrip {

/// Says in a guide how many seats there are: for a mesh in all, and for a body in each brood.
void seat_guide(const Emission& emission, BirthKind kind, ParticleGuide& guide);

/// Fills `out` with the seats from number `first` on, for the births of the step that `time` is in.
void find_seats(const Emission& emission, uint seed, Ticks time, uint first,
                std::span<SurfaceSeat> out);

}  // namespace cantrip
