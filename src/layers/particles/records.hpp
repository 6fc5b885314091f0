#pragma once

#include <vector>

#include "layers/particles/extras.shared.h"
#include "layers/particles/particles.hpp"

namespace cantrip {

PackedCurve packed(const Curve& curve);
PackedGradient packed(const Gradient& gradient);
uint figure_of(EmitterShape shape);
Forces forces_of(const Particles& layer, Dice dice, double age);

/// The emitter as it stands at `anchor`, in a local space.
EmitterSource source_of(const Particles& layer, const Placement& anchor, const Ground& ground,
                        dvec3 local_origin);

/// All of an emitter's record that does not depend on its births.
ParticleEmitter emitter_of(const Particles& layer, Dice dice, double age, float scale);

/// Appends every live particle of a list, as the GPU evaluates them. Drawing does not need it.
void evaluate_particles(const DrawList& list, std::vector<Particle>& out);

/// Appends the points of every trail that shows, from its head to its tail, each as its particle
/// was there.
void evaluate_trails(const DrawList& list, std::vector<Particle>& out);

}  // namespace cantrip
