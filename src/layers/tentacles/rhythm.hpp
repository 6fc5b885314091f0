// When each arm comes, strikes and goes. Times are ages of the layer.
#pragma once

#include <optional>

#include "layers/tentacles/seats.hpp"

namespace cantrip {

/// One strike: the moment that it lands, and the lengths of its four moves.
struct ArmStrike {
  double landing = 0.0;
  float rear = 0.0F;
  float whip = 0.0F;
  float press = 0.0F;
  float peel = 0.0F;
  float force = 1.0F;  ///< Multiplies how far it rears.
};

/// An arm's own strikes, which are `count` copies of the first, a period apart.
struct StrikeCycle {
  ArmStrike first;
  double period = 1.0;
  std::int64_t count = 0;

  ArmStrike at(std::int64_t index) const;

  /// The index of the first that lands at or after an age. It may be `count` or more.
  std::int64_t first_from(double age) const;
};

/// The strike that all arms share, unless it is off. A short layer hurries them to it.
std::optional<ArmStrike> finale_of(const Tentacles& ring, const LayerFrame& frame);

StrikeCycle cycle_of(const Tentacles& ring, const Member& member, const LayerFrame& frame);

/// When an arm breaks the surface, how long it takes to rise, and when it starts to go back.
double arrival_of(const Tentacles& ring, const Member& member, const ArmSeat& seat,
                  const LayerFrame& frame);
float rise_time_of(const Tentacles& ring, const LayerFrame& frame);
double departure_of(const Tentacles& ring, const Member& member, const LayerFrame& frame);

/// No arm, or no whip, strikes more often than this, whatever its dice.
double shortest_period(const Tentacles& ring, bool is_whip);

}  // namespace cantrip
