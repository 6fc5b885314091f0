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

  /// Call it every frame, as the camera may have turned.
  void steer(const Camera& camera);

 private:
  Session& session_;
  std::array<Key, 4> down_{};  ///< For each direction, in the order of KeyAction.
};

}  // namespace cantrip
