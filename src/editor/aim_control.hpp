#pragma once

#include "editor/session.hpp"

namespace cantrip {

/// Arming, aiming and releasing an ability. It runs on real time, so it works while paused.
class AimControl {
 public:
  explicit AimControl(Session& session) : session_(session) {}

  std::optional<uint> armed() const;

  /// Whether there is an indicator to draw: it takes a moment to fade.
  bool is_shown() const { return aim_.has_value(); }

  /// `point` is the ground under the cursor.
  void arm(uint ability, dvec3 point);
  void follow(dvec3 point);
  void cancel();

  /// Casts where it is aimed. If that is refused, it stays armed and returns what to tell the user.
  [[nodiscard]] std::optional<std::string> release();

  void advance(double seconds);
  void draw(Frame& frame) const;

 private:
  Session& session_;
  std::optional<Aim> aim_;
};

}  // namespace cantrip
