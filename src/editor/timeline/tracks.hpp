#pragma once

#include "editor/timeline/bar_drag.hpp"
#include "editor/timeline/cue_tracks.hpp"
#include "editor/timeline/time_axis.hpp"
#include "editor/timeline/track_list.hpp"
#include "editor/ui/widgets.hpp"

namespace cantrip {

/// A track for each cue and each cast, and a bar for each layer of the one that is being worked on.
class Tracks {
 public:
  /// The names stand in the part of `box` that is left of the axis.
  void draw(Studio& studio, const TimeAxis& axis, const ui::Box& box);

 private:
  /// What the pointer is over.
  struct Spot {
    TrackList::Row row;
    std::optional<BarDrag::Grip> grip;
    std::optional<LayerRun> run;
    bool is_on_name = false;
  };

  Spot spot_at(Studio& studio, const TimeAxis& axis, const TrackList::Row& row, float x);
  void draw_cast(Studio& studio, const TimeAxis& axis, uint cast, const ui::Box& row, bool is_lit);
  void draw_layer(Studio& studio, const TimeAxis& axis, std::size_t index, const ui::Box& row,
                  bool is_lit);
  void draw_guides(Studio& studio, const TimeAxis& axis, const ui::Box& lanes);
  void press(Studio& studio, const TimeAxis& axis, const Spot& spot);
  void follow_pointer(Studio& studio, const TimeAxis& axis, const ui::Touch& state,
                      const std::optional<Spot>& spot);
  void draw_cast_menu(Studio& studio);

  TrackList list_;
  CueTracks cues_;
  std::optional<BarDrag> drag_;
  bool is_scrubbing_ = false;
  vec2 press_{0.0F};
  Selection revealed_;
};

}  // namespace cantrip
