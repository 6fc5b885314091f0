#include "editor/aim_control.hpp"

#include <fmt/core.h>

namespace cantrip {
namespace {

std::string refusal_text(const Diagnostic& refusal, const Effect& ability, Cooldown cooldown) {
  if (refusal.id == "cast.cooling-down") {
    return fmt::format("{} needs {:.1f} s more to recover", ability.name(),
                       std::ceil(cooldown.seconds_left * 10.0) / 10.0);
  }
  if (refusal.id == "cast.too-near") {
    return fmt::format("Too close: aim {} at least {:g} m away", ability.name(),
                       ability.cast()->min_range);
  }
  return refusal.text();
}

}  // namespace

std::optional<uint> AimControl::armed() const {
  return aim_ && !aim_->since_released ? std::optional(aim_->ability) : std::nullopt;
}

void AimControl::arm(uint ability, dvec3 point) {
  if (armed() != ability) {
    aim_ = Aim{.ability = ability, .point = point};
    session_.note_aim(ability, point);
  }
}

void AimControl::follow(dvec3 point) {
  if (armed() && point != aim_->point) {
    aim_->point = point;
    session_.note_aim(aim_->ability, point);
  }
}

void AimControl::cancel() {
  if (armed()) {
    aim_->since_released = 0.0;
    session_.note_cancel();
  }
}

std::optional<std::string> AimControl::release() {
  if (!armed()) {
    return std::nullopt;
  }
  if (const std::optional<Diagnostic> refusal = session_.cast(aim_->ability, aim_->point)) {
    const Scene& scene = session_.scene();
    return refusal_text(*refusal, *scene.abilities()[aim_->ability],
                        scene.cooldown(session_.time(), aim_->ability));
  }
  aim_->since_released = 0.0;
  return std::nullopt;
}

void AimControl::advance(double seconds) {
  if (!aim_) {
    return;
  }
  aim_->since_armed += seconds;
  if (aim_->since_released) {
    *aim_->since_released += seconds;
    const Parameter& fade_time = find_parameter(session_.scene().parameters(), "aim.fadeTime");
    if (*aim_->since_released > std::get<float>(fade_time.get())) {
      aim_.reset();
    }
  }
}

void AimControl::draw(Frame& frame) const {
  if (aim_) {
    session_.scene().draw_aim(*aim_, frame);
  }
}

}  // namespace cantrip
