#pragma once

#include <deque>

#include "flash/bit_plane.hpp"

namespace cantrip {

/// Counts each pixel's transitions in the last second. The counts are binary numbers whose digits
/// lie in separate planes, so one word's arithmetic serves 64 pixels.
class TransitionTally {
 public:
  explicit TransitionTally(uvec2 size) : size_(size) {}

  /// Adds a frame's transitions, and forgets those that are a whole second older.
  void advance(double time, const SparsePlane& changed);

  /// The pixels that have changed since `time`. False if there are none.
  bool changed_since(double time, BitPlane& out) const;

  /// Those of `among` with `count` transitions or more. Returns how many they are.
  std::size_t at_least(uint count, const BitPlane& among, BitPlane& out) const;

  /// No pixel has more transitions than this.
  uint ceiling() const { return static_cast<uint>(frames_.size()); }

  /// When the first of these pixels' counted transitions was. They must have one.
  double first_change_of(const BitPlane& pixels) const;

 private:
  struct Entry {
    double time = 0.0;
    SparsePlane changed;
  };

  uvec2 size_;
  std::deque<Entry> frames_;
  std::vector<BitPlane> digits_;  ///< The lowest first.
};

}  // namespace cantrip
