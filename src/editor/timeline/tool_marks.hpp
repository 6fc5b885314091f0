#pragma once

#include "editor/studio.hpp"
#include "editor/timeline/time_axis.hpp"

namespace cantrip {

/// Draws each stroke of a tool in the take as a bar along the foot of the ruler. A click goes to
/// its start, and its menu deletes it.
void draw_tool_strokes(Studio& studio, const TimeAxis& axis, const ui::Box& scale);

}  // namespace cantrip
