#pragma once

#include <vector>

#include "action/prefetch.hpp"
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

  /// Whether the next move may need more memory.
  bool is_full() const { return keys_.size() + 2 > keys_.capacity(); }

  /// If it is full, forgets what is before that time.
  void make_room(Ticks oldest_needed);

  void prefetch_latest() const {
    if (keys_.size() > 1) {
      prefetch(&keys_.back() - 1, (is_full() ? 2 : 3) * sizeof(Key));
    }
  }

 private:
  struct Key {
    Ticks time = 0;
    Placement place;
  };

  std::vector<Key> keys_;
};

Placement between(const Placement& from, const Placement& to, double share);

}  // namespace cantrip
