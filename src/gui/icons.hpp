#pragma once

#include <string>
#include <vector>

#include "gui/canvas.hpp"

namespace cantrip::gui {

/// A line glyph on a square of `icon_grid` units.
struct Icon {
  std::string_view name;
  Color tint;  ///< Of the tile that it stands on in a list.
  Outline outline;
  std::vector<std::vector<vec2>> lines;  ///< That the outline is the stroke of, on a unit square.
};

inline constexpr float icon_grid = 24.0F;

/// In any letter case. Null if there is none.
const Icon* find_icon(std::string_view name);
std::vector<std::string> icon_names();

/// Draws nothing for a name that there is no icon of.
void draw_icon(Canvas& canvas, std::string_view name, vec2 centre, float size, const Brush& brush);

}  // namespace cantrip::gui
