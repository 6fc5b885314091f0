#pragma once

#include "editor/session.hpp"

namespace cantrip {

/// Turns drags and the wheel into a camera move that eases to a stop, on real time.
class OrbitControl {
 public:
  explicit OrbitControl(Session& session);

  /// In heights of the viewport. The scene turns with the pointer.
  void drag(vec2 distance);

  /// Positive is nearer.
  void zoom(float notches);

  void advance(double seconds);
  bool is_moving() const { return pending_ != vec3(0.0F); }

 private:
  Session& session_;
  Range pitch_limits_;
  Range distance_limits_;

  /// Still to be moved: degrees of yaw and of pitch, and percent of distance, compounded.
  vec3 pending_{0.0F};
};

}  // namespace cantrip
