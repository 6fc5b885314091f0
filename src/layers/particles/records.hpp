#pragma once

#include <vector>

#include "layers/particles/emitter.shared.h"
#include "layers/particles/particles.hpp"

namespace cantrip {

/// The emitter as it stands at `anchor`, in the local space of `list`.
EmitterSource source_of(const Particles& layer, const Placement& anchor, const Ground& ground,
                        const DrawList& list);

/// All of an emitter's record that does not depend on its births.
ParticleEmitter emitter_of(const Particles& layer, Dice dice, double age, float scale);

/// Appends every live particle of a list, as the GPU evaluates them. Drawing does not need it.
void evaluate_particles(const DrawList& list, std::vector<Particle>& out);

}  // namespace cantrip
