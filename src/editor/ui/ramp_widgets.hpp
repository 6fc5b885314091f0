#pragma once

#include "editor/ui/widgets.hpp"

// In both editors, a stop is dragged to move it and right-clicked to remove it, and a press
// anywhere else adds one.
namespace cantrip::ui {

/// A click on a stop opens its colour.
bool gradient_editor(const char* name, const Box& box, Gradient& gradient);

/// Values stay within `legal`. The plot fits itself to the curve between drags.
bool curve_editor(const char* name, const Box& box, Curve& curve, Range legal);

}  // namespace cantrip::ui
