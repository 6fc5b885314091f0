#pragma once

#include "editor/panel/glyph_editor.hpp"

namespace cantrip {

/// What the selected effect or layer has that is not a parameter: its name, and how it is cast.
class SelectionCard {
 public:
  /// In pixels.
  static float height(const Studio& studio);

  void draw(Studio& studio, ui::Box box);

 private:
  void draw_effect(Studio& studio, const Effect& effect, ui::Box box);

  GlyphEditor glyph_;
};

void draw_section_card(const ui::Box& box);

/// Cuts a row off the top of a card, draws its title, and returns the place for its control.
ui::Box card_row(ui::Box& card, const char* title, std::string_view help);

}  // namespace cantrip
