#pragma once

#include "editor/timeline/motion_lanes.hpp"
#include "editor/timeline/ruler.hpp"
#include "editor/timeline/tracks.hpp"

namespace cantrip {

/// The transport, the ruler, an action's motion and the tracks.
class TimelinePane {
 public:
  /// In pixels, for a window of this height.
  float height(const Studio& studio, float window_height, float scale) const;

  /// `label_width` is in pixels.
  void draw(Studio& studio, const ui::Box& box, float label_width);

 private:
  void draw_grip(const ui::Box& box);
  void follow_playhead(Studio& studio);
  void follow_pointer(const ui::Box& ruler, const ui::Box& lanes);
  void fit_take(Studio& studio);

  std::optional<float> points_;  ///< Its height, once the user has chosen one.
  TimeAxis axis_;
  Ruler ruler_;
  MotionLanes motion_;
  Tracks tracks_;
  std::optional<TimeSpan> fitted_loop_;
  TimeSpan fitted_view_;
  Ticks followed_time_ = -1;
  std::optional<float> panned_from_;
};

}  // namespace cantrip
