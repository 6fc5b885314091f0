#include "scene/orbit.hpp"

namespace cantrip {
namespace {

/// The direction of the view, and the same on the level.
struct Heading {
  vec3 forward;
  vec3 ahead;
};

Heading heading_of(const Orbit& orbit) {
  const vec3 ahead = yaw_rotation(glm::radians(orbit.yaw)) * vec3(0.0F, 0.0F, 1.0F);
  const float pitch = glm::radians(orbit.pitch);
  return {ahead * std::cos(pitch) - up_axis * std::sin(pitch), ahead};
}

/// A cast well to the side takes the camera halfway there and back from both. One behind the
/// caster takes it back by as much.
vec3 room_for(const Orbit& orbit, vec3 to_target) {
  constexpr float easy_reach = 3.0F;
  constexpr float slide_share = 0.4F;
  constexpr float retreat_share = 0.5F;
  const Heading heading = heading_of(orbit);
  const vec3 side = glm::cross(up_axis, heading.ahead);
  const float aside = glm::dot(to_target, side);
  const float excess = aside - std::clamp(aside, -easy_reach, easy_reach);
  const float behind = std::max(-glm::dot(to_target, heading.ahead), 0.0F);
  return side * (slide_share * excess) - heading.ahead * (0.5F * behind) -
         heading.forward * (retreat_share * (std::abs(excess) + behind));
}

}  // namespace

Fields fields(Tag<Orbit>) {
  return {
      field(&Orbit::distance, "distance", "From the eye to the point that it circles")
          .metres(0.5, 500)
          .slider(3, 30)
          .group("Orbit"),
      field(&Orbit::fov, "fov", "Vertical field of view").degrees(min_fov, max_fov).slider(20, 90),
      field(&Orbit::yaw, "yaw", "Bearing of the view, from +Z toward +X")
          .degrees(-360, 360)
          .slider(-180, 180),
      field(&Orbit::pitch, "pitch", "How far the view tilts down").degrees(-30, 89).slider(0, 89),
      field(&Orbit::target_height, "targetHeight", "Height of the point that it circles")
          .metres(0, 100)
          .slider(0, 5),
      field(&Orbit::lead, "lead", "How far beyond the caster that point lies")
          .metres(-50, 50)
          .slider(-2, 8),
      field(&Orbit::follow, "follow", "Share of the way to a cast that the camera drifts")
          .range(0, 1)
          .group("Following a cast"),
      field(&Orbit::keep_in_view, "keepInView",
            "How far it also backs off for a cast to the side or behind")
          .range(0, 2),
      field(&Orbit::follow_time, "followTime", "Time to drift there").seconds(0, 30).slider(0, 4),
      field(&Orbit::hold_time, "holdTime", "Longest that a live cast keeps the camera")
          .seconds(0, 600)
          .slider(0, 15),
      field(&Orbit::return_time, "returnTime", "Time to drift back").seconds(0, 30).slider(0, 4),
  };
}

dvec3 drift_at(const Orbit& orbit, std::span<const Cast> casts, Ticks time) {
  dvec3 drift(0.0);
  for (const Cast& cast : begun_within(casts, time, orbit.hold_time + orbit.return_time)) {
    const float age = cast.age(time);
    const float held_for = std::min(cast.age(cast.end), orbit.hold_time);
    const float arrived = ease_smooth(progress(age, 0.0F, orbit.follow_time));
    const float left = ease_smooth(progress(age, held_for, orbit.return_time));
    const dvec3 to_target = cast.instance.target - cast.instance.caster.position;
    const dvec3 room = room_for(orbit, to_target) * orbit.keep_in_view;
    drift = glm::mix(drift, to_target * double{orbit.follow} + room, arrived * (1.0F - left));
  }
  return drift;
}

Shot orbit_shot(const Orbit& orbit, dvec3 subject, dvec3 drift) {
  const auto [forward, ahead] = heading_of(orbit);
  const dvec3 target = subject + drift + dvec3(ahead * orbit.lead + up_axis * orbit.target_height);
  return {.eye = target - dvec3(forward * orbit.distance), .target = target};
}

Camera camera_for(const Shot& shot, const Orbit& orbit, const Ground& ground) {
  dvec3 eye = shot.eye;
  eye.y = std::max(eye.y, ground.under(eye).position.y + eye_clearance);
  return {.placement = look_at(eye, shot.target),
          .vertical_fov = glm::radians(shot.fov.value_or(orbit.fov))};
}

}  // namespace cantrip
