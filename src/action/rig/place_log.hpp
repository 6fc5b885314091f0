#pragma once

#include <vector>

#include "core/math.hpp"
#include "core/time.hpp"

namespace cantrip {

/// Where something that a game moves has been, in bounded history. Between two places it is taken
/// to have gone evenly. Before the first that is kept and after the last, it stands still.
class PlaceLog {
 public:
  PlaceLog() = default;
  explicit PlaceLog(const Placement& place) : keys_{{0, place}} {}

  bool empty() const { return keys_.empty(); }

  /// It must not be empty.
  Placement at(Ticks time) const;

  /// Leaves from where it is at `from`, and arrives at `to`. If those are one time, it jumps.
  void move(Ticks from, Ticks to, const Placement& place);

  void shift(dvec3 by);
  void forget_before(Ticks time);

 private:
  struct Key {
    Ticks time = 0;
    Placement place;
  };

  std::vector<Key> keys_;
  std::size_t first_ = 0;  ///< The keys before it are forgotten.
};

Placement between(const Placement& from, const Placement& to, double share);

}  // namespace cantrip
