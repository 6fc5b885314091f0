#pragma once

#include "editor/studio.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// Play, step, the time, the speed, looping, the seed, markers, screening and recording.
void draw_transport(Studio& studio, const ui::Box& box, TimeSpan in_view);

/// Reads "1.5", "1.5 s" or "2:03.5". Throws bad input.
Ticks parse_clock_time(std::string_view typed);

}  // namespace cantrip
