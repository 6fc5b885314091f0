#include "fx/trajectory.hpp"

#include "core/directions.hpp"

namespace cantrip {

vec3 Trajectory::heading(float share) const {
  const vec3 tangent = vec3(to - from.position) + bow * (4.0F - 8.0F * share);
  return unit_or(tangent, from.rotation * ahead_axis);
}

Placement Trajectory::at(Ticks time) const {
  if (time <= start) {
    return from;
  }
  const double age = to_seconds(time - start);
  const double share = age < duration ? std::pow(age / duration, ease) : 1.0;
  const dvec3 position =
      glm::mix(from.position, to, share) + dvec3(bow) * (4.0 * share * (1.0 - share));
  const quat along = facing_along(heading(static_cast<float>(share)));
  const float turned = ease_smooth(progress(static_cast<float>(age), 0.0F, turn_time));
  return {position, glm::slerp(from.rotation, along, turned)};
}

}  // namespace cantrip
