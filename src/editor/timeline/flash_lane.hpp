// What the editor shows of a screening for flashes (docs/flash.md).
#pragma once

#include "editor/studio.hpp"
#include "editor/timeline/time_axis.hpp"
#include "editor/ui/buttons.hpp"

namespace cantrip {

inline constexpr float flash_lane_height = 52.0F;  ///< In points.

/// The button that screens the part of the take that is in view, with its choices.
void draw_flash_menu(Studio& studio, ui::ButtonRow& row, TimeSpan in_view);

/// The verdict left of the axis, and on it the risk against the limit and each failure.
void draw_flash_lane(Studio& studio, const TimeAxis& axis, const ui::Box& row);

/// Outlines what fails at the playhead.
void draw_flash_regions(const Studio& studio, const ui::Box& viewport);

}  // namespace cantrip
