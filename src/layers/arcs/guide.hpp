#pragma once

#include <array>

#include "layers/arcs/strike.hpp"

namespace cantrip {

/// The smooth curve that a strike follows, through points of the world.
struct Guide {
  static constexpr uint most_points = 48;

  std::array<dvec3, most_points> points;
  uint count = 0;

  void add(dvec3 point) { points.at(count++) = point; }
};

/// `limbs` are the caster's now. The guide is empty if it needs some and there are none.
void lay_guide(const Arcs& arcs, const LayerFrame& frame, std::span<const Limb> limbs,
               const ArcStrike& strike, Guide& guide);

/// Where a strike that goes to the ground meets it.
dvec3 landing_of(const Arcs& arcs, const LayerFrame& frame, const ArcStrike& strike);

}  // namespace cantrip
