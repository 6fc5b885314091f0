#pragma once

#include "editor/studio.hpp"
#include "editor/timeline/time_axis.hpp"
#include "editor/ui/widgets.hpp"

namespace cantrip {

/// Between the ruler and the tracks: an action's steps as spans of their clips, and its markers.
class MotionLanes {
 public:
  static constexpr float height = 58.0F;  ///< In points.

  /// The names stand in the part of `box` that is left of the axis.
  void draw(Studio& studio, const TimeAxis& axis, const ui::Box& box);

 private:
  /// A marker that is being dragged, in one pass of a step.
  struct Held {
    int step = 0;
    Ticks pass_start = 0;
    Ticks time = 0;  ///< Where it was.
    double seconds = 0.0;
  };

  /// Each gives the part that is under the pointer.
  static std::optional<ActionPart> draw_steps(Studio& studio, const TimeAxis& axis,
                                              const ui::Box& lane, const ui::Touch& state);
  static std::optional<MotionBoundary> draw_markers(Studio& studio, const TimeAxis& axis,
                                                    const ui::Box& lane, const ui::Touch& state);

  void drag_marker(Studio& studio, const TimeAxis& axis, const ui::Box& lane, float x);

  std::optional<Held> held_;
  bool is_scrubbing_ = false;
  vec2 press_{0.0F};
};

/// Of the scene's action.
std::span<const MotionBoundary> boundaries_in_view(Studio& studio, const TimeAxis& axis);

}  // namespace cantrip
