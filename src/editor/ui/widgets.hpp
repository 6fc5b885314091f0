#pragma once

#include <optional>
#include <string>

#include "core/ramp.hpp"
#include "editor/ui/slider_scale.hpp"
#include "editor/ui/surfaces.hpp"

// Controls. Each fills the box that it is given. One that edits a value returns true if it did.
namespace cantrip::ui {

/// What the pointer is doing to a box.
struct Touch {
  bool hovered = false;
  bool pressed = false;  ///< In this layout only.
  bool held = false;
  bool clicked = false;
  bool right_clicked = false;
  bool double_clicked = false;
  vec2 pointer{0.0F};

  bool lit() const { return hovered || held; }
};

/// Of boxes that overlap, the first gets the pointer.
Touch touch(const char* name, const Box& box, Cursor cursor = Cursor::hand);

/// Whether the pointer is over a box, whatever is in it, and is not dragging.
bool is_hovered(const Box& box);

/// Whether it has stayed there long enough for a tooltip.
bool is_rested_on(const char* name, const Box& box);

bool icon_button(const char* name, const Box& box, Icon shape, Ink color = ink::muted);
bool toggle(const char* name, const Box& box, bool& value);

/// The closed part of a dropdown. A click opens the popup that has its name.
void dropdown_box(const char* name, const Box& box, std::string_view shown);
bool dropdown(const char* name, const Box& box, int& index,
              std::span<const std::string_view> items);

/// `color` fills the part of the track that the value covers.
bool slider(const char* name, const Box& box, float& value, const SliderScale& scale, Ink color);
bool slider(const char* name, const Box& box, Range& value, const SliderScale& scale, Ink color);

struct TextField {
  std::string_view content;  ///< What an edit starts from.
  std::string_view shown;    ///< What stands there until then, if that is different.
  std::string_view unit;
  Align align = Align::right;
  bool framed = false;  ///< Otherwise it looks like plain text until the pointer is over it.
};

/// Returns what was typed, once Enter is pressed or the field is left. Esc gives up the edit.
std::optional<std::string_view> text_field(const char* name, const Box& box,
                                           const TextField& field);

/// A text box whose text can be read as it is typed.
struct TextBox {
  std::array<char, max_typed_bytes> typed{};
  bool wants_focus = true;
  std::size_t focus_count = 0;

  /// It takes the keyboard, with all of the text selected.
  void set(std::string_view words);
  std::string_view words() const { return typed.data(); }

  /// Returns true if Enter was pressed, in it or since it lost the keyboard.
  bool draw(const Box& box, std::string_view prompt);
};

struct SearchBox {
  std::array<char, 128> query{};
  bool wants_focus = false;
  std::size_t focus_count = 0;

  struct Result {
    bool changed = false;
    bool entered = false;
  };

  Result draw(const Box& box, std::string_view prompt, std::string_view shortcut);
};

}  // namespace cantrip::ui
