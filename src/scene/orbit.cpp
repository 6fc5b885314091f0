#include "scene/orbit.hpp"

#include "draw/incline.hpp"
#include "draw/surveyed_ground.hpp"
#include "scene/history.hpp"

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

bool draws_the_camera(const Effect& effect) {
  return effect.cast() != nullptr && !is_boost(effect) && !carries_caster(effect);
}

/// For how many seconds a cast keeps the camera.
float attention_for(const Orbit& orbit, const CastLog& casts, uint number) {
  const Cast& cast = casts.all()[number];
  const Playing* playing = casts.playing(number);
  const float lasts =
      std::min(playing != nullptr ? playing->lasts() : cast.lasted, orbit.hold_time);
  const bool stands = playing != nullptr ? playing->is_endless : cast.was_endless;
  if (!stands) {
    return lasts;
  }
  return std::min(lasts, static_cast<float>(casts.geometry(number).impact) + orbit.build_time);
}

/// The lowest that an eye can be, straight above or below where it is, and see a point.
double lowest_with_sight_of(dvec3 point, dvec3 eye, const Ground& ground) {
  constexpr int samples = 14;
  constexpr double nearest_share = 0.2;  // Ground any nearer to the point is its own footing.
  constexpr double clearance = 1.2;      // At the eye, which is then out of any undergrowth.
  constexpr float ease = 1.5F;

  double lowest = std::numeric_limits<double>::lowest();
  for (int sample = 0; sample < samples; ++sample) {
    const double share = std::lerp(nearest_share, 1.0, sample / (samples - 1.0));
    const double height = ground.eased_under(glm::mix(point, eye, share), ease).y;
    lowest = std::max(lowest, point.y + (height - point.y) / share + clearance);
  }
  return lowest;
}

/// The target keeps its height over the hillside. So does an eye that is up the slope. One that is
/// down it sinks only part of the way, so that the hill does not fill the picture.
Shot shot_on_hillside(Shot shot, const Orbit& orbit, dvec3 subject, const Ground& ground) {
  constexpr float sinking_share = 0.6F;
  constexpr double chest_height = 1.2;

  const Incline incline = incline_round(ground, subject, 0.6F * orbit.distance);
  const float eye_rise = incline.rise_to(shot.eye - subject);
  shot.target.y += incline.rise_to(shot.target - subject);
  shot.eye.y += eye_rise * (eye_rise < 0.0F ? sinking_share : 1.0F);
  const dvec3 chest = subject + dvec3(0.0, chest_height, 0.0);
  shot.eye.y = std::max(shot.eye.y, lowest_with_sight_of(chest, shot.eye, ground));
  return shot;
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
      field(&Orbit::lag, "lag", "Time over which the camera catches up with a moving caster")
          .seconds(0, 10)
          .slider(0, 2),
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
      field(&Orbit::build_time, "buildTime", "Longest that a standing cast keeps it after landing")
          .seconds(0, 600)
          .slider(0, 8),
      field(&Orbit::return_time, "returnTime", "Time to drift back").seconds(0, 30).slider(0, 4),
  };
}

dvec2 followed_place(const Orbit& orbit, const History& history) {
  constexpr int samples = 12;
  const Ticks world = history.casts.now().world;
  const dvec2 place = history.travel.at(world).place;
  dvec2 behind(0.0);
  for (int sample = 1; sample < samples; ++sample) {
    const Ticks then = world - to_ticks(orbit.lag) * sample / samples;
    behind += history.travel.at(std::max(then, history.travel.placed_by(world))).place - place;
  }
  return place + behind / double{samples};
}

dvec3 drift_at(const Orbit& orbit, const CastLog& casts) {
  const Ticks world = casts.now().world;
  dvec3 drift(0.0);
  for (const Cast& cast : begun_within(casts.made(), world, orbit.hold_time + orbit.return_time)) {
    if (!draws_the_camera(*cast.effect)) {
      continue;
    }
    const float age = cast.age(world);
    const float held_for =
        attention_for(orbit, casts, static_cast<uint>(&cast - casts.all().data()));
    const float arrived = ease_smooth(progress(age, 0.0F, orbit.follow_time));
    const float left = ease_smooth(progress(age, held_for, orbit.return_time));
    const dvec3 to_target = on_level(cast.to - cast.from);
    const dvec3 room = room_for(orbit, to_target) * orbit.keep_in_view;
    drift = glm::mix(drift, to_target * double{orbit.follow} + room, arrived * (1.0F - left));
  }
  return drift;
}

Shot orbit_shot(const Orbit& orbit, dvec3 subject, dvec3 drift, const Ground& ground) {
  const auto [forward, ahead] = heading_of(orbit);
  const dvec3 target = subject + drift + dvec3(ahead * orbit.lead + up_axis * orbit.target_height);
  const Shot shot{.eye = target - dvec3(forward * orbit.distance), .target = target};
  return is_open(ground) ? shot_on_hillside(shot, orbit, subject, ground) : shot;
}

Camera camera_for(const Shot& shot, const Orbit& orbit, const Ground& ground) {
  dvec3 eye = shot.eye;
  eye.y = std::max(eye.y, ground.under(eye).position.y + eye_clearance);
  return {.placement = look_at(eye, shot.target),
          .vertical_fov = glm::radians(shot.fov.value_or(orbit.fov))};
}

}  // namespace cantrip
