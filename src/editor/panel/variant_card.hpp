// What the inspector shows while an accessible variant is chosen.
#pragma once

#include "editor/studio.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// Says where edits go. It is cut from the top of `column`.
void draw_variant_banner(Studio& studio, ui::Box& column);

/// In pixels. It is 0 unless an effect itself is selected.
float variant_card_height(const Studio& studio);

/// What the selected effect makes of the variant, and its multipliers.
void draw_variant_card(Studio& studio, ui::Box box);

/// A bar at the left edge of a row that the variant changes.
void draw_override_mark(const ui::Box& row);

/// Such as "not defined" or "3 layers".
std::string variant_summary(const Effect& effect, Variant variant);

}  // namespace cantrip
