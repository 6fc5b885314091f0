// What lies over the viewport for as long as it is true. Each takes its room off the top of `area`.
#pragma once

#include "editor/studio.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// The faults of files that have been broken outside.
void draw_file_faults(Studio& studio, ui::Box& area);

/// Offers the unsaved work that an earlier run left.
void draw_leftover_offer(Studio& studio, ui::Box& area);

/// Says which side is which, and has the line between them to drag.
void draw_comparison(Studio& studio, const ui::Box& viewport);

/// The scale of a debug view, at the foot of the viewport.
void draw_view_legend(DebugView view, const ui::Box& viewport);

/// What is wrong only in the selected effect's variants. Warnings show while one is chosen.
void draw_variant_faults(Studio& studio, ui::Box& area);

/// Marks the viewport while it shows a variant.
void draw_variant_frame(const Studio& studio, const ui::Box& viewport);

}  // namespace cantrip
