#pragma once

#include <optional>

#include "platform/input.hpp"

union SDL_Event;

namespace cantrip {

/// A worn stick rests off its centre, so nothing counts within this share of its reach.
inline constexpr float stick_dead_zone = 0.18F;

/// Keeps the direction, and spreads the rest of the reach over 0 to 1.
vec2 past_dead_zone(vec2 stick);

/// Every gamepad that is plugged in, now or later, as one. It needs no window.
class Gamepads {
 public:
  /// Where SDL has no support for them, there are never any.
  Gamepads();
  ~Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;

  /// Nothing for an event that is not a gamepad's, or that changes nothing.
  std::optional<input::Event> read(const SDL_Event& event);

 private:
  bool has_started_;
  input::PadSticks sticks_;
};

}  // namespace cantrip
