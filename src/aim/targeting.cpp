#include "aim/targeting.hpp"

#include <utility>

#include "core/level.hpp"

namespace cantrip {
namespace {

/// A point that was moved onto a range's edge must not be refused for its rounding.
constexpr double range_tolerance = 1e-4;

/// How far a ray is followed in search of the ground, in metres.
constexpr double ray_length = 10'000.0;
constexpr int ray_halvings = 48;

/// It is followed in strides of this many metres, and this share of the way that it has come.
constexpr double least_ray_stride = 0.02;
constexpr double ray_stride_share = 0.004;

}  // namespace

double reach_of(dvec2 caster, dvec2 target, std::span<const dvec2> path) {
  double reach = glm::distance(caster, target);
  for (const dvec2 point : path) {
    reach = std::max(reach, glm::distance(caster, point));
  }
  return reach;
}

std::optional<RangeFault> range_fault(const CastRules& rules, double reach) {
  if (reach > rules.range + range_tolerance) {
    return RangeFault::too_far;
  }
  if (reach < rules.min_range - range_tolerance) {
    return RangeFault::too_near;
  }
  return std::nullopt;
}

dvec3 ground_within(const Ground& ground, dvec3 caster, dvec3 point, double least, double most) {
  const double distance = level_distance(caster, point);
  const double allowed = std::min(std::max(distance, least), most);
  if (allowed != distance && distance > 0.0) {
    point = caster + (point - caster) * (allowed / distance);
  }
  return ground.under(point).position;
}

dvec3 ground_along(const Ground& ground, dvec3 origin, vec3 direction) {
  // The ground answers only "how high is it here", so the ray is walked to the first point under
  // it, and that stride is bisected. If the far end is in the air too, the search closes on that.
  const auto is_in_air = [&](dvec3 point) { return point.y > ground.under(point).position.y; };
  const dvec3 heading = glm::normalize(dvec3(direction));
  dvec3 in_air = origin;
  dvec3 beyond = origin;
  for (double come = 0.0; come < ray_length && is_in_air(beyond);) {
    come = std::min(come + least_ray_stride + ray_stride_share * come, ray_length);
    in_air = std::exchange(beyond, origin + heading * come);
  }
  for (int step = 0; step < ray_halvings; ++step) {
    const dvec3 middle = (in_air + beyond) * 0.5;
    (is_in_air(middle) ? in_air : beyond) = middle;
  }
  return ground.under(beyond).position;
}

}  // namespace cantrip
