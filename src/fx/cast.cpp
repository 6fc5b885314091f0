#include "fx/cast.hpp"

#include "schema/value.hpp"

namespace cantrip {

double CastGeometry::front_progress(double time) const {
  if (time >= impact) {
    return 1.0;
  }
  return time <= release ? 0.0 : (time - release) / (impact - release);
}

dvec3 CastGeometry::point_at(double metres) const {
  dvec3 point =
      glm::mix(caster, target, distance > 0.0 ? std::clamp(metres / distance, 0.0, 1.0) : 1.0);
  if (route != nullptr) {
    const dvec2 level = route->point_at(metres);
    point = {level.x, point.y, level.y};
  }
  return point;
}

vec3 CastGeometry::heading_at(double metres) const {
  if (route == nullptr) {
    return heading;
  }
  const vec2 level = route->heading_at(metres);
  return {level.x, 0.0F, level.y};
}

double CastGeometry::time_at(double metres) const {
  return distance > 0.0 ? std::lerp(release, impact, std::clamp(metres / distance, 0.0, 1.0))
                        : impact;
}

CastGeometry cast_geometry(const EffectInstance& instance, const CastRules* rules,
                           float speed_gain) {
  constexpr double shortest_aim = 1e-4;  // Nearer than this, the caster's facing is the heading.

  CastGeometry cast{instance.caster.position, instance.target};
  const dvec3 way = cast.target - cast.caster;
  cast.distance = std::hypot(way.x, way.z);
  const vec3 ahead = instance.caster.rotation * vec3(0.0F, 0.0F, 1.0F);
  const float yaw = yaw_of(cast.distance > shortest_aim ? vec3(way) : ahead);
  cast.heading = {std::sin(yaw), 0.0F, std::cos(yaw)};
  cast.facing = yaw_rotation(yaw);
  if (instance.route != nullptr) {
    cast.route = instance.route;
    cast.distance = instance.route->length();
  }
  if (rules != nullptr) {
    cast.release = as_written(rules->windup);
    const double flight = cast.distance / (as_written(rules->speed) * speed_gain);
    cast.impact = cast.release + std::min(flight, max_seconds);
  }
  cast.held = instance.held;
  if (instance.dismissal) {
    cast.dismissal = std::max(to_seconds(*instance.dismissal - instance.start), cast.impact);
  }
  if (instance.length) {
    cast.length = std::max(to_seconds(*instance.length), cast.impact);
  }
  cast.tuning = instance.tuning;
  return cast;
}

}  // namespace cantrip
