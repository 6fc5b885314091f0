#pragma once

#include <array>
#include <string>
#include <variant>

#include "core/math.hpp"
#include "platform/key.hpp"

/// What a user does to a window, as plain values. Positions are in pixels from the top left.
namespace cantrip::input {

struct Modifiers {
  bool control = false;  ///< Command on a Mac.
  bool shift = false;
  bool alt = false;
};

enum class Button { left, right, middle };

/// A modifier on its own comes as Key::none.
struct KeyChange {
  Key key = Key::none;
  bool down = false;
  bool repeat = false;
  Modifiers modifiers;
};

struct Text {
  std::array<char, 32> utf8{};  ///< Ends with a zero.
};

struct PointerMove {
  vec2 position{0.0F};
};

struct ButtonChange {
  Button button = Button::left;
  bool down = false;
  vec2 position{0.0F};
};

struct Wheel {
  float notches = 0.0F;  ///< Positive away from the user.
};

/// The window was resized, uncovered, hidden or shown.
struct WindowChange {};

/// The window was closed, or the program was asked to end.
struct Quit {
  bool can_be_refused = false;  ///< As a click on the window's close button can, and no signal.
};

/// A file was dropped on the window.
struct Drop {
  std::string path;
};

using Event =
    std::variant<KeyChange, Text, PointerMove, ButtonChange, Wheel, WindowChange, Quit, Drop>;

}  // namespace cantrip::input
