// The vector evaluator in vectors of four, with whatever instructions the program is built for.
#include "layers/particles/lanes/lanes.hpp"

#ifdef CANTRIP_HAS_LANES

#define CANTRIP_LANES portable_lanes
#define CANTRIP_VECTOR_BYTES 16
#include "layers/particles/lanes/lane_packer.hpp"

std::size_t cantrip::pack_portably(const PackingJob& job, PackedParticle* out) {
  return portable_lanes::pack_in_lanes(job, out);
}

#endif
