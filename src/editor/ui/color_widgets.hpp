#pragma once

#include "editor/ui/widgets.hpp"

namespace cantrip::ui {

/// The grey squares that show through a transparent colour.
void chequer(const Box& box);

/// A popup that ImGui::OpenPopup(name) opens. A colour brighter than white keeps its brightness.
bool color_picker(const char* name, const Box& anchor, Color& color);

/// A swatch that opens a picker.
bool color_swatch(const char* name, const Box& box, Color& color);

/// As hex_color, without allocating.
ShortText hex_text(Color color);

}  // namespace cantrip::ui
