#pragma once

#include "editor/panel/outline.hpp"
#include "editor/studio.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// In pixels.
float parameter_row_height(const Outline::Entry& entry);

struct ParameterRow {
  ui::Box box;
  float indent = 0.0F;       ///< Of the title, in pixels. The controls of all rows line up.
  bool takes_focus = false;  ///< Puts the keyboard in its first text field.
};

/// Draws a title with a tooltip and a menu, the control for the field's type and a reset button,
/// and under them any expression or keys.
void draw_parameter(Studio& studio, const Outline::Entry& entry, const ParameterRow& row);

}  // namespace cantrip
