#pragma once

#include "aim/aim_controller.hpp"
#include "editor/session.hpp"

namespace cantrip {

/// What to tell the user about a cast that was refused.
std::string refusal_text(const Session& session, uint ability, const Diagnostic& refusal);

/// Ties an AimController to a session: it casts what is chosen, and records the aiming. It runs on
/// real time, so it works while paused. Points are on the ground under the cursor.
class AimControl {
 public:
  explicit AimControl(Session& session)
      : session_(session), controller_(session.scene().ground()) {}

  std::optional<uint> armed() const;

  /// Whether there is an indicator to draw: it takes a moment to fade.
  bool is_shown() const { return controller_.is_shown(); }
  bool is_drawing() const { return controller_.is_drawing(); }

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
  void draw(Frame& frame);

 private:
  /// Gives the controller the scene as it is now, since the caster walks and parameters change.
  void catch_up();
  std::optional<std::string> cast(const AimChoice& choice);

  Session& session_;
  AimController controller_;
  uint ability_ = 0;  ///< The one that is shown.
};

}  // namespace cantrip
