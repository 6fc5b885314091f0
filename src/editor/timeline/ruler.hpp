#pragma once

#include "editor/studio.hpp"
#include "editor/timeline/time_axis.hpp"

namespace cantrip {

/// The strip of times over the tracks, with the loop above it and the take's markers, edits,
/// resets and strokes of tools on it.
class Ruler {
 public:
  static constexpr float height = 34.0F;  ///< In points.

  void draw(Studio& studio, const TimeAxis& axis, ui::Box box);

 private:
  void draw_loop(Studio& studio, const TimeAxis& axis, const ui::Box& strip);
  void draw_events(Studio& studio, const TimeAxis& axis, const ui::Box& scale);

  Ticks loop_anchor_ = 0;  ///< The end that stays, while the other is dragged.
  Ticks marker_grip_ = 0;
};

/// Pauses at the frame that is nearest to a pixel.
void scrub_to(Studio& studio, const TimeAxis& axis, float x);

/// An upright line through a box, one point wide.
void draw_time_line(const TimeAxis& axis, Ticks time, const ui::Box& box, ui::Ink color);

}  // namespace cantrip
