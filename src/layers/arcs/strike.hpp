#pragma once

#include "layers/arcs/arcs.hpp"

namespace cantrip {

/// Each arc has a period of its own, between these multiples of the layer's.
inline constexpr float shortest_arc_period = 0.65F;
inline constexpr float longest_arc_period = 1.35F;

/// One discharge of one arc.
struct ArcStrike {
  uint arc = 0;
  uint number = 0;
  Dice dice;
  double start = 0.0;  ///< An age of the layer. The first strike may have begun before 0.
  float power = 1.0F;  ///< From 0 to 1. Few are near 1.
};

/// When one arc strikes. Each has a pace of its own, so they never fall into step.
class ArcClock {
 public:
  ArcClock(const Arcs& arcs, const LayerFrame& frame, uint arc);

  double period() const { return period_; }
  std::int64_t count_at(double age) const;
  ArcStrike strike(std::int64_t count) const;

 private:
  uint arc_;
  Dice dice_;
  double period_;
  double lead_;  ///< The share of a period that had passed at age 0.
};

/// From 0 to 1, and evenly spread over the first few arcs, however many there are. The arcs of low
/// rank are the strongest, the first to light and the last to go out.
float arc_rank(uint arc);

/// From 0 to 1, and far apart for arcs of like rank.
float arc_sector(uint arc);

enum class ArcEnd { air, body, ground };

/// Where an arc's tip goes. It is the same in every strike.
ArcEnd arc_end(const Arcs& arcs, uint arc);

}  // namespace cantrip
