// The vector evaluator in vectors of eight. It is called only on a processor that has AVX2 and FMA.
#include "layers/particles/lanes/lanes.hpp"

#ifdef CANTRIP_HAS_AVX2_LANES

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,fma"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,fma")
#endif

#define CANTRIP_LANES avx2_lanes
#define CANTRIP_VECTOR_BYTES 32
#include "layers/particles/lanes/lane_packer.hpp"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

std::size_t cantrip::pack_with_avx2(const PackingJob& job, PackedParticle* out) {
  return avx2_lanes::pack_in_lanes(job, out);
}

#endif
