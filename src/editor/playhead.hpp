#pragma once

#include <optional>

#include "core/time.hpp"

namespace cantrip {

struct TimeSpan {
  Ticks from = 0;
  Ticks to = 0;

  Ticks length() const { return to - from; }
  bool operator==(const TimeSpan&) const = default;
};

/// The window's clock. It moves in whole milliseconds, so that a take is short enough to read and
/// replays exactly.
class Playhead {
 public:
  static constexpr Ticks step = ticks_per_second / 1000;
  static constexpr int frames_a_second = 60;

  bool is_paused = false;
  double speed = 1.0;

  /// Play that reaches its end goes back to its start, and so does play from outside it.
  std::optional<TimeSpan> loop;

  Ticks time() const { return exact_time_ / step * step; }

  /// To the nearest millisecond, from 0 on.
  void seek(Ticks time);

  /// The time of the frame that is `frames` on from the nearest one.
  Ticks frame_after(int frames) const;

  /// Returns true if it jumped.
  bool advance(double seconds);

 private:
  Ticks exact_time_ = 0;
};

}  // namespace cantrip
