#pragma once

#include <array>

#include "editor/keymap.hpp"
#include "editor/session.hpp"

namespace cantrip {

/// Walks the caster while keys are down. Forward is away from the camera.
class WalkControl {
 public:
  explicit WalkControl(Session& session) : session_(session) {}

  /// `action` is one of the four that walk.
  void press(KeyAction action, Key key);
  void release(Key key);

  /// A stick, which adds to the keys: to the right and forward.
  void lean(vec2 stick) { stick_ = stick; }

  /// To the right and forward, with a length up to 1 unless it is by keys.
  vec2 way() const;

  /// Call it every frame, as the camera may have turned.
  void steer(const Camera& camera);

 private:
  Session& session_;
  std::array<Key, 4> down_{};  ///< For each direction, in the order of KeyAction.
  vec2 stick_{0.0F};
};

}  // namespace cantrip
