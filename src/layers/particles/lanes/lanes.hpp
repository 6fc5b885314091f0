// The vector evaluator. The headers of this folder follow the *.shared.h files, with a particle in
// each lane, and are compiled once for each instruction set: by avx2.cpp and by portable.cpp. Tests
// over random emitters hold them to the scalar evaluator.
#pragma once

// All that those headers take from outside comes in here, before an instruction set is chosen. So
// no inline function that the rest of the program shares is ever compiled with AVX2.
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <numbers>
#include <span>

#include "draw/falloff.shared.h"
#include "layers/particles/look.shared.h"
#include "layers/particles/packing.hpp"

#if defined(__has_builtin)
#if __has_builtin(__builtin_shufflevector)
#define CANTRIP_HAS_LANES
#endif
#endif

#if defined(CANTRIP_HAS_LANES) && defined(__x86_64__)
#define CANTRIP_HAS_AVX2_LANES
#endif

namespace cantrip {

/// Whole vectors are stored, so up to this many records beyond the last may be overwritten.
inline constexpr std::size_t lane_overrun = 16;

/// Lanes go only over a plane, and do not work out the rotations of meshes and cards.
inline bool suits_lanes(const PackingJob& job) {
  const ParticleForm form = job.dress.batch.form;
  return job.listed.heights.form() == ground_plain && form != ParticleForm::mesh &&
         form != ParticleForm::card;
}

/// As `pack_scalar`, for a job that suits lanes.
std::size_t pack_with_avx2(const PackingJob& job, PackedParticle* out);
std::size_t pack_portably(const PackingJob& job, PackedParticle* out);

}  // namespace cantrip
