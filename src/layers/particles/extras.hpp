#pragma once

#include <optional>

#include "layers/particles/extras.shared.h"
#include "layers/particles/particles.hpp"

namespace cantrip {

struct ParticleMeshLook {
  MeshLook look;
};

/// How particles move and rest at an age, in a local space. It says nothing of births.
ParticleGuide guide_of(const Particles& layer, const LayerFrame& frame, double age,
                       dvec3 local_origin);

/// Gives nothing for a layer that needs none. It adds the coats that they name to the list.
std::optional<ParticleExtras> extras_of(const Particles& layer, const LayerFrame& frame,
                                        DrawList& out);

}  // namespace cantrip
