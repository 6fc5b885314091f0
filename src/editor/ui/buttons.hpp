#pragma once

#include "editor/ui/widgets.hpp"

namespace cantrip::ui {

struct Button {
  enum class Style { quiet, framed, primary };

  std::string_view title;
  std::optional<Icon> shape;
  std::string_view hint;  ///< For a tooltip, with the key that does the same.
  std::string_view key;
  Style style = Style::quiet;
  bool is_on = false;
  bool is_enabled = true;
  bool opens_menu = false;  ///< The popup that has its name.
  Ink on_color = ink::accent;
};

/// In pixels.
float button_width(const Button& look);

/// Returns true if it was clicked.
bool button(const char* name, const Box& box, const Button& look);

/// A row of buttons, which are cut from either end of a box. Those that do not fit are left out.
class ButtonRow {
 public:
  explicit ButtonRow(const Box& box, float height = 28.0F) : rest_(box.band(px(height))) {}

  bool add_left(const char* name, const Button& look);
  bool add_right(const char* name, const Button& look);

  /// Room for something else, which is empty if there is not enough. The width is in pixels.
  Box take_left(float width);
  Box take_right(float width);

  void divide_left();
  void divide_right();

  /// Of what was last added.
  const Box& last() const { return last_; }

 private:
  Box rest_;
  Box last_;
};

/// One of a few choices, side by side. Returns true if it changed.
bool segments(const char* name, const Box& box, int& index,
              std::span<const std::string_view> titles);

/// Shows a line of text while the pointer rests on a box.
void hint(const char* name, const Box& box, std::string_view words, std::string_view key = {});

}  // namespace cantrip::ui
