#pragma once

#include "editor/keymap.hpp"
#include "editor/session.hpp"

namespace cantrip {

/// Turns keys, the mouse and a gamepad into a flight or a walk.
class RoamControl {
 public:
  explicit RoamControl(Session& session) : session_(session) {}

  /// `action` is to rise, sink, hurry, jump or use. A key of `none` is not held.
  void press(KeyAction action, Key key);
  void release(Key key);

  /// In heights of the viewport.
  void drag(vec2 distance);

  /// In the counts of a captured mouse.
  void turn(vec2 distance);

  /// Positive is faster. Returns the new speed.
  float change_speed(float notches);

  void set_sticks(const input::PadSticks& sticks) { sticks_ = sticks; }
  void set_pad_hurry(bool hurries) { pad_hurries_ = hurries; }
  const input::PadSticks& sticks() const { return sticks_; }

  /// Call it every frame. `way` is to the right and ahead.
  void advance(vec2 way, double seconds);

  /// Whether the next frame will have something to do.
  bool is_busy() const;

 private:
  Session& session_;
  Key rising_ = Key::none;
  Key sinking_ = Key::none;
  Key hurrying_ = Key::none;
  Key using_ = Key::none;
  input::PadSticks sticks_;
  bool pad_hurries_ = false;
  vec2 turn_{0.0F};
  bool jumps_ = false;
};

}  // namespace cantrip
