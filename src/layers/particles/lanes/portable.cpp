// The vector evaluator in four lanes, with whatever instructions the program is built for.
#include "layers/particles/lanes/lanes.hpp"

#ifdef CANTRIP_HAS_LANES

#define CANTRIP_LANES portable_lanes
#define CANTRIP_LANE_COUNT 4
#include "layers/particles/lanes/lane_packer.hpp"

std::size_t cantrip::pack_portably(const PackingJob& job, PackedParticle* out) {
  return portable_lanes::pack_in_lanes(job, out);
}

#endif
