// What the scalar and the vector evaluators share.
#pragma once

#include "layers/particles/listed_emitter.hpp"
#include "layers/particles/packed_particles.hpp"

namespace cantrip {

/// A built-in shape runs from an edge colour to a core colour. Its one packed colour has this much
/// of the core, which is the mean over what a soft shape covers.
inline constexpr float core_share = 0.5F;

/// What the records of one batch take from its shape or its coat.
struct Dress {
  ParticleBatch batch;
  bool is_coated = false;
  float cover = 0.0F;
  float frame = 0.0F;  ///< Added to each particle's own.
  float frame_count = 1.0F;
  float dissolve = 0.0F;
};

Dress dress_of_particles(const DrawList& list, const ListedEmitter& listed);
Dress dress_of_trails(const DrawList& list, const ListedEmitter& listed);

/// All that packing one batch reads. The lighting has the list's lights as well as the host's.
struct PackingJob {
  const ListedEmitter& listed;
  const Dress& dress;
  const ParticleLighting& lighting;
};

/// Writes the records from `out` on, and returns how many.
std::size_t pack_scalar(const PackingJob& job, PackedParticle* out);

}  // namespace cantrip
