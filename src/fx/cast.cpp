#include "fx/cast.hpp"

#include "schema/value.hpp"

namespace cantrip {

double CastGeometry::front_progress(double time) const {
  if (time >= impact) {
    return 1.0;
  }
  return time <= release ? 0.0 : (time - release) / (impact - release);
}

CastGeometry cast_geometry(const EffectInstance& instance, const CastRules* rules) {
  constexpr double shortest_aim = 1e-4;  // Nearer than this, the caster's facing is the heading.

  CastGeometry cast{instance.caster.position, instance.target};
  const dvec3 way = cast.target - cast.caster;
  cast.distance = std::hypot(way.x, way.z);
  const vec3 ahead = instance.caster.rotation * vec3(0.0F, 0.0F, 1.0F);
  const float yaw = yaw_of(cast.distance > shortest_aim ? vec3(way) : ahead);
  cast.heading = {std::sin(yaw), 0.0F, std::cos(yaw)};
  cast.facing = yaw_rotation(yaw);
  if (rules != nullptr) {
    cast.release = as_written(rules->windup);
    cast.impact = cast.release + cast.distance / as_written(rules->speed);
  }
  return cast;
}

}  // namespace cantrip
