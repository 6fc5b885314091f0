#pragma once

#include "editor/playhead.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// Between times and the pixels of the timeline.
struct TimeAxis {
  TimeSpan view{0, 8 * ticks_per_second};
  float left = 0.0F;
  float width = 1.0F;

  /// A time far out of view stops a little way past the edge.
  float x_of(Ticks time) const;

  /// In whole milliseconds, from 0 on.
  Ticks time_at(float x) const;
  Ticks ticks_in(float pixels) const;

  /// Keeps the time at `x` where it is.
  void zoom(float x, double factor);
  void pan(Ticks by);

  /// With a margin on each side.
  void fit(TimeSpan span);

  /// The seconds between labels: 1, 2 or 5 times a power of ten, or whole minutes.
  double label_step(float least_pixels) const;
};

}  // namespace cantrip
