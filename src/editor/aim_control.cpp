#include "editor/aim_control.hpp"

#include <fmt/core.h>

namespace cantrip {
namespace {

std::string too_near_text(const Effect& effect) {
  return fmt::format("Too close: aim {} at least {:g} m away", effect.name(),
                     effect.cast()->min_range);
}

}  // namespace

std::string refusal_text(const Session& session, uint ability, const Diagnostic& refusal) {
  const Effect& effect = *session.scene().abilities()[ability];
  if (refusal.id == "cast.cooling-down") {
    const double seconds = session.scene().cooldown(session.time(), ability).seconds_left;
    return fmt::format("{} needs {:.1f} s more to recover", effect.name(),
                       std::ceil(seconds * 10.0) / 10.0);
  }
  return refusal.id == "cast.too-near" ? too_near_text(effect) : refusal.text();
}

std::optional<uint> AimControl::armed() const {
  return controller_.is_armed() ? std::optional(ability_) : std::nullopt;
}

void AimControl::catch_up() {
  if (is_shown()) {
    const Scene& scene = session_.scene();
    controller_.set_rules(*scene.abilities()[ability_]->cast());
    controller_.set_caster(scene.standing_place());
    controller_.style() = scene.aim_style();
  }
}

void AimControl::arm(uint ability, dvec3 point) {
  if (armed() != ability) {
    ability_ = ability;
    controller_.follow(point);
    controller_.arm(*session_.scene().abilities()[ability]->cast());
    session_.note_aim(ability, point);
  }
}

void AimControl::follow(dvec3 point) {
  if (!armed()) {
    return;
  }
  catch_up();
  if (controller_.follow(point)) {
    session_.note_aim(ability_, point, controller_.stroke());
  }
}

void AimControl::cancel() {
  if (armed()) {
    controller_.cancel();
    session_.note_cancel();
  }
}

void AimControl::forget() {
  cancel();
  controller_.clear();
}

std::optional<std::string> AimControl::press() {
  catch_up();
  const std::optional<AimChoice> choice = controller_.press();
  return choice ? cast(*choice) : std::nullopt;
}

std::optional<std::string> AimControl::release() {
  catch_up();
  const std::optional<AimChoice> choice = controller_.release();
  if (!choice) {
    return std::nullopt;
  }
  std::optional<std::string> refusal = cast(*choice);
  if (refusal) {
    session_.note_aim(ability_, controller_.cursor());  // The stroke is gone.
  }
  return refusal;
}

std::optional<std::string> AimControl::cast(const AimChoice& choice) {
  if (choice.refusal == RangeFault::too_near) {
    return too_near_text(*session_.scene().abilities()[ability_]);
  }
  const std::optional<Diagnostic> refusal = choice.is_drawn
                                                ? session_.cast_along(ability_, choice.path)
                                                : session_.cast(ability_, choice.target);
  if (refusal) {
    return refusal_text(session_, ability_, *refusal);
  }
  controller_.confirm();
  return std::nullopt;
}

void AimControl::advance(double seconds) {
  controller_.style() = session_.scene().aim_style();
  controller_.advance(seconds);
}

void AimControl::draw(Frame& frame) {
  catch_up();
  controller_.draw(frame.list);
}

}  // namespace cantrip
