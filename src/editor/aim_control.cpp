#include "editor/aim_control.hpp"

#include <fmt/core.h>

#include "scene/act.hpp"
#include "scene/stroke.hpp"

namespace cantrip {
namespace {

/// A stroke keeps a point each time that the cursor has moved this many metres.
constexpr double stroke_step = 0.15;

/// A stroke that stays within this many metres of its start is a click.
constexpr double click_radius = 0.4;

}  // namespace

std::string refusal_text(const Session& session, uint ability, const Diagnostic& refusal) {
  const Effect& effect = *session.scene().abilities()[ability];
  if (refusal.id == "cast.cooling-down") {
    const double seconds = session.scene().cooldown(session.time(), ability).seconds_left;
    return fmt::format("{} needs {:.1f} s more to recover", effect.name(),
                       std::ceil(seconds * 10.0) / 10.0);
  }
  if (refusal.id == "cast.too-near") {
    return fmt::format("Too close: aim {} at least {:g} m away", effect.name(),
                       effect.cast()->min_range);
  }
  return refusal.text();
}

std::optional<uint> AimControl::armed() const {
  return aim_ && !aim_->since_released ? std::optional(aim_->ability) : std::nullopt;
}

void AimControl::arm(uint ability, dvec3 point) {
  if (armed() != ability) {
    aim_ = Aim{.ability = ability, .point = point};
    stroke_.clear();
    session_.note_aim(ability, point);
  }
}

void AimControl::follow(dvec3 point) {
  if (!armed() || point == aim_->point) {
    return;
  }
  aim_->point = point;
  if (is_drawing()) {
    extend_stroke();
  }
  session_.note_aim(aim_->ability, point, stroke_);
}

void AimControl::extend_stroke() {
  const std::size_t count = stroke_.size();
  if (count >= 2 && glm::distance(stroke_[count - 2], stroke_.back()) < stroke_step) {
    stroke_.pop_back();
  } else if (count >= most_stroke_points) {
    stroke_ = thinned(stroke_, most_stroke_points / 2);
  }
  stroke_.push_back(from_above(session_.scene().within_range(aim_->ability, aim_->point)));
}

void AimControl::cancel() {
  if (armed()) {
    aim_->since_released = 0.0;
    session_.note_cancel();
  }
}

void AimControl::forget() {
  cancel();
  aim_.reset();
}

std::optional<std::string> AimControl::press() {
  if (!armed()) {
    return std::nullopt;
  }
  if (!has_shape(*session_.scene().abilities()[aim_->ability], CastShape::stroke)) {
    return conclude(session_.cast(aim_->ability, aim_->point));
  }
  stroke_.clear();
  extend_stroke();
  return std::nullopt;
}

std::optional<std::string> AimControl::release() {
  if (!is_drawing()) {
    return std::nullopt;
  }
  const bool is_click = std::ranges::all_of(
      stroke_, [&](dvec2 point) { return glm::distance(point, stroke_.front()) < click_radius; });
  return conclude(is_click ? session_.cast(aim_->ability, aim_->point)
                           : session_.cast_along(aim_->ability, stroke_));
}

std::optional<std::string> AimControl::conclude(const std::optional<Diagnostic>& refusal) {
  if (!refusal) {
    aim_->since_released = 0.0;
    return std::nullopt;
  }
  if (is_drawing()) {
    stroke_.clear();
    session_.note_aim(aim_->ability, aim_->point);
  }
  return refusal_text(session_, aim_->ability, *refusal);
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
    Aim aim = *aim_;
    aim.stroke = stroke_;
    session_.scene().draw_aim(aim, frame);
  }
}

}  // namespace cantrip
