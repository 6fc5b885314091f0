#include "action/scheduler/checks.hpp"

#include "action/options.hpp"

namespace cantrip {
namespace {

/// Far beyond the planets, and so small that its square fits a float.
constexpr double farthest_coordinate = 1e15;

Status check_unit_length(float length, float tolerance) {
  if (!std::isfinite(length)) {
    return Status::not_finite;
  }
  return std::abs(length - 1.0F) <= tolerance ? Status::ok : Status::not_unit;
}

}  // namespace

Status check_number(double number, double least, double most) {
  if (!std::isfinite(number)) {
    return Status::not_finite;
  }
  return number >= least && number <= most ? Status::ok : Status::bad_value;
}

Status check_point(dvec3 point) {
  const auto check = [](double part) {
    return check_number(part, -farthest_coordinate, farthest_coordinate);
  };
  return first_fault({check(point.x), check(point.y), check(point.z)});
}

Status check_normal(vec3 normal) {
  return check_unit_length(glm::length(normal), 1e-3F);
}

Status check_place(const Placement& place) {
  return first_fault(
      {check_point(place.position), check_unit_length(glm::length(place.rotation), 0.01F)});
}

Placement tidied(const Placement& place) {
  return {place.position, glm::normalize(place.rotation)};
}

Status check_scale(float scale) {
  return check_number(scale, 0.001F, 1000.0F);
}

Status check_elapsed(Ticks elapsed) {
  return check_number(to_seconds(elapsed), -max_seconds, to_seconds(last_scheduled_time));
}

Status first_fault(std::initializer_list<Status> all) {
  const auto* found = std::ranges::find_if(all, [](Status one) { return one != Status::ok; });
  return found != all.end() ? *found : Status::ok;
}

}  // namespace cantrip
