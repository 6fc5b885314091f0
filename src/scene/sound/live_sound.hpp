#pragma once

#include "scene/sound/hearing.hpp"

namespace cantrip {

/// Makes the samples that keep up with a clock that a user drives.
class LiveSound {
 public:
  /// No frame is given more sound than this. A longer step is a jump.
  static constexpr double longest_step_seconds = 0.6;

  /// The samples from the last call up to `time`, which are valid until the next. A speed of 0 is a
  /// pause. After a jump either way, sound goes on from the new time with no pass through the past.
  /// It only seeks forward in steady play, and never as far as `time`, where more may yet be done.
  std::span<const audio::Stereo> advance(Scene& scene, Ticks time, double speed);

 private:
  Hearing hearing_;
  std::vector<audio::Stereo> samples_;
  std::optional<Ticks> heard_until_;
  std::int64_t next_block_ = 0;
};

}  // namespace cantrip
