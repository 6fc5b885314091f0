#pragma once

#include "editor/session.hpp"

namespace cantrip {

/// What to tell the user about a cast that was refused.
std::string refusal_text(const Session& session, uint ability, const Diagnostic& refusal);

/// Arming, aiming and casting an ability of any shape. It runs on real time, so it works while
/// paused. Points are on the ground under the cursor.
class AimControl {
 public:
  explicit AimControl(Session& session) : session_(session) {}

  std::optional<uint> armed() const;

  /// Whether there is an indicator to draw: it takes a moment to fade.
  bool is_shown() const { return aim_.has_value(); }
  bool is_drawing() const { return armed() && !stroke_.empty(); }

  void arm(uint ability, dvec3 point);
  void follow(dvec3 point);
  void cancel();

  /// Cancels with no fade, since the ability may be gone.
  void forget();

  // A stroke is drawn from the press to the release. Any other shape is cast at the press. If the
  // cast is refused, the ability stays armed, and these return what to tell the user.
  [[nodiscard]] std::optional<std::string> press();
  [[nodiscard]] std::optional<std::string> release();

  void advance(double seconds);
  void draw(Frame& frame) const;

 private:
  void extend_stroke();
  std::optional<std::string> conclude(const std::optional<Diagnostic>& refusal);

  Session& session_;
  std::optional<Aim> aim_;
  std::vector<dvec2> stroke_;  ///< Its last point stays under the cursor.
};

}  // namespace cantrip
