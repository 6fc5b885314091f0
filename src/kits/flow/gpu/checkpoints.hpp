#pragma once

#include "kits/flow/gpu/carrier.hpp"
#include "kits/flow/gpu/stepper.hpp"

namespace cantrip::flow {

/// All that the solver needs to go on from the end of a step.
struct Checkpoint {
  WaterState water;
  Riders riders;
  Ticks time = 0;
  Ticks ridden = 0;     ///< The time that the riders are at, which is a few steps back at most.
  Ticks next_step = 0;  ///< Its length.
  std::int64_t steps = 0;
  std::uint64_t digest = 0;  ///< The course's, at `time`.

  bool lies_on(const Course& course) const {
    return time <= course.time && digest == course.digest_at(time);
  }
};

/// The last few steps, and earlier ones that lie ever further apart with their distance from the
/// present. None is ever thrown out for an edit: it is only of no use to a course that it is not
/// on.
class Checkpoints {
 public:
  /// As many as suit a map of this size.
  explicit Checkpoints(const Grid& grid);

  /// The one at time 0, which is on every course.
  void begin(Checkpoint origin) { origin_ = std::move(origin); }

  const Checkpoint& latest_on(const Course& course) const;

  /// Offers the end of a step that has just been taken on a course.
  void offer(const Checkpoint& reached, const Course& course);

 private:
  void thin(const Course& course);

  std::size_t most_recent_;
  std::size_t most_kept_;
  Checkpoint origin_;
  std::vector<Checkpoint> recent_;  ///< In the order that they were reached.
  std::vector<Checkpoint> kept_;    ///< In order of time.
};

}  // namespace cantrip::flow
