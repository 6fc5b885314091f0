// Poisson-disc sampling by throwing darts at many tiles at once, in four groups of tiles that do
// not touch (Wei, "Parallel Poisson Disk Sampling", SIGGRAPH 2008).
//
// A dart's place is a hash of its tile and its number, and all tiles throw at one rate. The first
// to land are kept. So the count is exact, threads make no difference, and a prop that is added
// moves only what stood near it.
#pragma once

#include <array>
#include <span>

#include "kits/imposter/niche.hpp"

namespace cantrip::imposter {

struct DartRules {
  uint count = 0;
  float spacing = 0.0F;
  Dice dice;
  std::span<const vec2> neighbours;  ///< That stand there already, and are kept as far from.
  std::span<const Keepout> keepouts;
  float keepout_margin = 0.0F;
};

/// How many darts each kind of snag has stopped.
using SnagTally = std::array<std::uint64_t, snag_kinds>;

struct Sown {
  /// Of each tile. Both the tiles and what is in them go along a Z-order curve.
  std::vector<std::vector<Sprout>> tiles;
  SnagTally snags{};
};

/// Gives fewer than the count only if a long search finds no room for more.
Sown throw_darts(const DartRules& rules, const Niche& niche);

}  // namespace cantrip::imposter
