#include "aim/aim_controller.hpp"

#include <utility>

#include "aim/stroke.hpp"
#include "core/level.hpp"

namespace cantrip {
namespace {

/// A stroke keeps a point each time that the cursor has moved this many metres.
constexpr double stroke_step = 0.15;

/// A stroke that stays within this many metres of its start is a click.
constexpr double click_radius = 0.4;

bool is_a_place(dvec3 point) {
  return std::isfinite(glm::dot(point, point));
}

bool is_a_click(std::span<const dvec2> stroke) {
  return std::ranges::all_of(
      stroke, [&](dvec2 point) { return glm::distance(point, stroke.front()) < click_radius; });
}

}  // namespace

void AimController::set_caster(dvec3 feet) {
  if (is_a_place(feet)) {
    caster_ = feet;
  }
}

bool AimController::follow(dvec3 point) {
  if (!is_a_place(point) || point == cursor_) {
    return false;
  }
  cursor_ = point;
  if (is_armed()) {
    aim_->point = point;
  }
  if (is_drawing()) {
    extend_stroke();
  }
  return true;
}

bool AimController::follow_ray(dvec3 origin, vec3 direction) {
  const bool is_a_ray = is_a_place(origin) && is_a_place(direction) && direction != vec3(0.0F);
  return is_a_ray && follow(ground_along(*ground_, origin, direction));
}

void AimController::shift(dvec3 by) {
  if (!is_a_place(by)) {
    return;
  }
  caster_ += by;
  cursor_ += by;
  if (aim_) {
    aim_->point += by;
  }
  for (std::vector<dvec2>* points : {&stroke_, &chosen_stroke_}) {
    for (dvec2& point : *points) {
      point += from_above(by);
    }
  }
}

void AimController::arm(const CastRules& rules) {
  clear();
  rules_ = rules;
  aim_ = Aim{.point = cursor_};
}

void AimController::set_rules(const CastRules& rules) {
  rules_ = rules;
  if (rules_.shape != CastShape::stroke) {
    stroke_.clear();
    chosen_stroke_.clear();
  }
}

std::optional<AimedCast> AimController::preview() {
  if (!is_armed()) {
    return std::nullopt;
  }
  return aimed_cast(rules_, *ground_, caster_, shown_aim(), routes_);
}

std::optional<AimChoice> AimController::press() {
  if (!is_armed()) {
    return std::nullopt;
  }
  if (rules_.shape != CastShape::stroke) {
    return choose_point();
  }
  stroke_.clear();
  extend_stroke();
  return std::nullopt;
}

std::optional<AimChoice> AimController::release() {
  if (!is_drawing()) {
    return std::nullopt;
  }
  AimChoice choice = choose_stroke();
  chosen_stroke_ = std::exchange(stroke_, {});
  return choice;
}

void AimController::confirm() {
  if (is_armed()) {
    std::swap(stroke_, chosen_stroke_);
    cancel();
  }
}

void AimController::cancel() {
  if (is_armed()) {
    aim_->since_released = 0.0;
  }
}

void AimController::clear() {
  aim_.reset();
  stroke_.clear();
  chosen_stroke_.clear();
}

void AimController::advance(double seconds) {
  if (!aim_ || !std::isfinite(seconds) || seconds < 0.0) {
    return;
  }
  aim_->since_armed += seconds;
  if (aim_->since_released) {
    *aim_->since_released += seconds;
    if (*aim_->since_released > style_.fade_time) {
      clear();
    }
  }
}

void AimController::draw(DrawList& out) {
  if (aim_) {
    const Aim aim = shown_aim();
    draw_indicators(style_, aimed_cast(rules_, *ground_, caster_, aim, routes_), aim, out);
  }
}

dvec3 AimController::within_range(dvec3 point) const {
  return ground_within(*ground_, caster_, point, 0.0, rules_.range);
}

void AimController::extend_stroke() {
  const std::size_t count = stroke_.size();
  if (count >= 2 && glm::distance(stroke_[count - 2], stroke_.back()) < stroke_step) {
    stroke_.pop_back();
  } else if (count >= most_stroke_points) {
    stroke_ = thinned(stroke_, most_stroke_points / 2);
  }
  stroke_.push_back(from_above(within_range(cursor_)));
}

Aim AimController::shown_aim() const {
  Aim aim = *aim_;
  aim.stroke = stroke_;
  return aim;
}

AimChoice AimController::choose_point() const {
  if (rules_.shape == CastShape::self) {
    return {.target = caster_};
  }
  const dvec3 target = within_range(cursor_);
  return {.refusal = range_fault(rules_, level_distance(caster_, target)), .target = target};
}

AimChoice AimController::choose_stroke() const {
  const dvec2 from = from_above(caster_);
  AimChoice choice = choose_point();
  choice.is_drawn = !is_a_click(stroke_);
  if (choice.is_drawn) {
    // The caster may have walked away from what was in range when it was drawn.
    for (const dvec2 point : stroke_) {
      choice.target = within_range({point.x, cursor_.y, point.y});
      choice.path.push_back(from_above(choice.target));
    }
    choice.refusal = range_fault(rules_, reach_of(from, choice.path.back(), choice.path));
  } else {
    choice.path = gentle_curve(from, from_above(choice.target));
  }
  choice.route.emplace(from, choice.path);
  return choice;
}

}  // namespace cantrip
