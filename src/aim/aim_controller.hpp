#pragma once

#include <optional>
#include <span>
#include <vector>

#include "aim/aim.hpp"
#include "aim/targeting.hpp"

namespace cantrip {

/// What the player has asked for. It points to nothing, so it can be kept or sent.
struct AimChoice {
  std::optional<RangeFault> refusal;  ///< With one, nothing should be cast.
  dvec3 target{0.0};                  ///< On the ground, and no further than the range.

  // Only a stroke has these.
  std::vector<dvec2> path;     ///< As (x, z). It is all in range, and ends at the target.
  std::optional<Route> route;  ///< From the caster along the path, for EffectInstance::route.
  bool is_drawn = false;       ///< A click is not: its path is a gentle curve to the target.
};

/// Arms and aims an ability of any shape, and draws its indicator. It casts nothing and knows of no
/// cooldown: a game that acts on a choice calls `confirm`, and until then the ability stays armed.
///
/// It keeps a copy of the rules, so their effect may be reloaded or destroyed at any time. Input
/// that is not finite is ignored. Use it from one thread at a time.
class AimController {
 public:
  /// The ground is borrowed, until it is replaced or the controller is destroyed.
  explicit AimController(const Ground& ground) : ground_(&ground) {}
  explicit AimController(const Ground&&) = delete;
  void set_ground(const Ground& ground) { ground_ = &ground; }
  void set_ground(const Ground&&) = delete;

  AimStyle& style() { return style_; }
  const AimStyle& style() const { return style_; }

  /// Where the caster's feet are. Ranges count from there.
  void set_caster(dvec3 feet);

  /// Moves the cursor to a point at any distance, armed or not. False if it has not moved.
  bool follow(dvec3 point);

  /// The same, to where a ray meets the ground.
  bool follow_ray(dvec3 origin, vec3 direction);
  dvec3 cursor() const { return cursor_; }

  /// Adds to every place that it holds, when a game moves its origin.
  void shift(dvec3 by);

  /// Starts afresh at the cursor, in place of whatever was armed.
  void arm(const CastRules& rules);

  /// Takes an edit to the armed ability, with no new start.
  void set_rules(const CastRules& rules);

  bool is_armed() const { return aim_ && !aim_->since_released; }
  bool is_drawing() const { return is_armed() && !stroke_.empty(); }

  /// Whether there is an indicator to draw: it takes a moment to fade.
  bool is_shown() const { return aim_.has_value(); }

  /// What has been drawn so far, as (x, z).
  std::span<const dvec2> stroke() const { return stroke_; }

  /// Where the armed ability would land now. Its pointers last until the next call.
  std::optional<AimedCast> preview();

  // A stroke is drawn from the press, and chosen at the release. Any other shape is chosen at the
  // press. Both do nothing unless an ability is armed.
  [[nodiscard]] std::optional<AimChoice> press();
  [[nodiscard]] std::optional<AimChoice> release();

  /// The last choice was cast. This disarms, and the indicator fades with the stroke that it had.
  void confirm();

  /// Disarms, and the indicator fades.
  void cancel();

  /// Disarms with no fade.
  void clear();

  /// Give it real time, and the indicator moves while the game is paused.
  void advance(double seconds);

  /// Once the list has grown, this allocates nothing unless a stroke has changed.
  void draw(DrawList& out);

 private:
  dvec3 within_range(dvec3 point) const;
  void extend_stroke();
  Aim shown_aim() const;
  AimChoice choose_point() const;
  AimChoice choose_stroke() const;

  const Ground* ground_;
  AimStyle style_;
  CastRules rules_;
  dvec3 caster_{0.0};
  dvec3 cursor_{0.0};
  std::optional<Aim> aim_;
  std::vector<dvec2> stroke_;         ///< Its last point stays under the cursor.
  std::vector<dvec2> chosen_stroke_;  ///< From its release, in case it is confirmed.
  RouteCache routes_;
};

}  // namespace cantrip
