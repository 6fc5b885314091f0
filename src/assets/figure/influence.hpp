// Skin weights, written as blends of bones.
#pragma once

#include <array>
#include <span>

#include "assets/figure/skeleton.hpp"

namespace cantrip::figure {

/// How much each of a few bones moves a point. The weights sum to one.
struct Influence {
  struct Share {
    int bone = 0;
    float weight = 0.0F;
  };

  std::array<Share, 8> shares{};  ///< Those that are not in use have no weight.
};

Influence only(int bone);

/// If more bones are involved than an Influence holds, each new one replaces the weakest.
Influence mix(const Influence& from, const Influence& to, float t);

/// For a point of the torso at height `y`: the hips, the spine and the chest.
Influence trunk_at(float y);

/// For cloth at height `y` on a chain. Above the chain it is the chain's parent.
Influence chain_at(const Chain& chain, float y);

/// For cloth between neighbouring chains. `place` counts chains from the first, and wraps around.
Influence between_chains(std::span<const Chain> chains, float place, float y);

/// Gives a vertex the four strongest bones.
void bind(Vertex& vertex, Influence influence);

}  // namespace cantrip::figure
