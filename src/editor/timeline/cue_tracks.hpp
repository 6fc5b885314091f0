#pragma once

#include "author/cue_retiming.hpp"
#include "editor/studio.hpp"
#include "editor/timeline/time_axis.hpp"

namespace cantrip {

/// The rows of an action's cues among the tracks, and the dragging of their bars.
class CueTracks {
 public:
  static std::optional<CueGrip> grip_of(Studio& studio, const TimeAxis& axis, int cue, float x);

  void draw(Studio& studio, const TimeAxis& axis, int cue, const ui::Box& row, bool is_lit) const;

  /// A line down from each marker and each edge of a step.
  void draw_guides(Studio& studio, const TimeAxis& axis, const ui::Box& lanes) const;

  /// Selects the cue, and takes hold of its bar if that is at `x`.
  void press(Studio& studio, const TimeAxis& axis, int cue, float x);

  /// Does nothing unless a bar is held.
  void drag(Studio& studio, const TimeAxis& axis, float from_x, float to_x);
  void release() { held_.reset(); }

 private:
  struct Held {
    int cue = 0;
    CueGrip grip = CueGrip::body;
    CueRetiming retiming;
    CueRetiming::Move move;
    std::string readout;
  };

  std::optional<Held> held_;
};

}  // namespace cantrip
