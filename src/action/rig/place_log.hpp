#pragma once

#include <array>
#include <vector>

#include "core/math.hpp"
#include "core/time.hpp"

namespace cantrip {

/// Where something that a game moves has been, in bounded history. Between two places it is taken
/// to have gone evenly. Before the first that is kept and after the last, it stands still.
class PlaceLog {
 public:
  PlaceLog() = default;
  explicit PlaceLog(const Placement& place) { push({0, place}); }

  bool empty() const { return size() == 0; }

  /// It must not be empty.
  Placement at(Ticks time) const;

  /// Leaves from where it is at `from`, and arrives at `to`. If those are one time, it jumps.
  void move(Ticks from, Ticks to, const Placement& place);

  void shift(dvec3 by);

  /// Whether the next move may need more memory.
  bool is_full() const {
    return recent_count_ + 2 > recent_.size() && older_.size() + recent_.size() > older_.capacity();
  }

  /// If it is full, forgets what is before that time.
  void make_room(Ticks oldest_needed);

 private:
  struct Key {
    Ticks time = 0;
    Placement place;
  };

  std::size_t size() const { return older_.size() + recent_count_; }
  const Key& key(std::size_t index) const {
    return index < older_.size() ? older_[index] : recent_[index - older_.size()];
  }
  const Key& last() const { return key(size() - 1); }

  /// The number of keys up to and including a time.
  std::size_t count_until(Ticks time) const;
  void push(const Key& next);
  void pop();

  // The latest lie in the log itself. In a crowd, reaching each one's own page of memory in every
  // frame would cost more than all the rest of a move.
  std::vector<Key> older_;
  std::size_t recent_count_ = 0;
  std::array<Key, 6> recent_;
};

Placement between(const Placement& from, const Placement& to, double share);

}  // namespace cantrip
