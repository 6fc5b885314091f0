#pragma once

#include "layers/hoop/hoop.hpp"

namespace cantrip {

/// The courses, and then one more if there are fins.
int ring_count(const Hoop& hoop);

/// From the clear outline out to the inner face of a course.
float course_inset(const Hoop& hoop, int course);

/// The age at which the segment of a course locks, at a place from the foot at 0 to the crown at 1.
float lock_time(const Hoop& hoop, int course, float place);

/// The age at which the first segment is flung.
double burst_start(const Hoop& hoop, const LayerFrame& frame);

/// One piece of a hoop, from its orbit to the ground where it ends.
class Segment {
 public:
  Segment(const Hoop& hoop, const LayerFrame& frame, int course, int index);

  const Block& block() const { return block_; }
  Dice dice() const { return dice_; }
  bool is_trim() const { return course_ != hoop_.courses - 1; }
  bool is_fin() const { return course_ == hoop_.courses; }

  /// One that has not appeared when the layer ends never does.
  bool is_called() const { return locked_ - flight_time_ < frame_.duration; }
  float locked() const { return locked_; }
  double loose_time() const;

  /// The share of its size that it has at an age: it is forged out of nothing as it orbits.
  float size_at(double age) const;

  /// Where it is at an age before it comes loose. `hoop` is the hoop's pose at that age.
  Placement forging_at(const Placement& hoop, double age) const;

  Tumble tumble() const;

 private:
  float flown_at(double age) const;

  const Hoop& hoop_;
  const LayerFrame& frame_;
  int course_;
  Dice dice_;
  float angle_;  ///< Of its middle, from the crown.
  float flight_time_;
  float locked_;
  Block block_;
};

}  // namespace cantrip
