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

/// Ctrl or Alt on its own comes as Key::none.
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

/// The mouse has moved while it is captured.
struct MouseTurn {
  vec2 distance{0.0F};  ///< In the mouse's own counts, to the right and toward the user.
};

struct ButtonChange {
  Button button = Button::left;
  bool down = false;
  vec2 position{0.0F};
};

struct Wheel {
  float notches = 0.0F;  ///< Positive away from the user.
};

/// A gamepad's buttons. The four on its face are named by where they lie.
enum class PadButton {
  south,
  east,
  west,
  north,
  select,
  start,
  left_stick,
  left_shoulder,
  up,
  down,
  left,
  right,
};

struct PadChange {
  PadButton button = PadButton::south;
  bool down = false;
};

/// Where a gamepad's sticks now are, past their dead zones: to the right and away from the user,
/// with lengths up to 1.
struct PadSticks {
  vec2 left{0.0F};
  vec2 right{0.0F};
  float lift = 0.0F;  ///< The right trigger less the left.

  bool operator==(const PadSticks&) const = default;
};

/// A gamepad was plugged in or taken out.
struct PadPlug {
  std::string name;
  bool is_in = true;
};

/// The keyboard has gone to another window.
struct FocusLoss {};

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

using Event = std::variant<KeyChange, Text, PointerMove, MouseTurn, ButtonChange, Wheel, PadChange,
                           PadSticks, PadPlug, FocusLoss, WindowChange, Quit, Drop>;

}  // namespace cantrip::input
