// What the rows of the timeline are made of.
#pragma once

#include "editor/timeline/bar_drag.hpp"
#include "editor/timeline/time_axis.hpp"
#include "editor/ui/theme.hpp"

namespace cantrip {

// In points.
inline constexpr float bar_height = 12.0F;
inline constexpr float bar_radius = 3.0F;
inline constexpr float bar_end_reach = 6.0F;

/// The parts of a row that are left and right of where the axis starts.
ui::Box name_box(const TimeAxis& axis, const ui::Box& row);
ui::Box lane_box(const TimeAxis& axis, const ui::Box& row);

/// At least a few pixels long, so that a burst shows.
ui::Box bar_between(const TimeAxis& axis, Ticks from, Ticks to, const ui::Box& lane, float points);

/// Solid while it emits, and fading through its tail.
void draw_bar(const TimeAxis& axis, const LayerRun& run, const ui::Box& lane, ui::Ink color,
              float strength, float points = bar_height);

std::optional<BarDrag::Grip> grip_at(const TimeAxis& axis, Ticks start, Ticks ending, Ticks end,
                                     float x);

/// What a drag comes to, in a tag that stands clear of `row`.
void draw_readout(const ui::Box& row, float x, std::string_view words);

}  // namespace cantrip
