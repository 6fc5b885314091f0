#include "editor/orbit_control.hpp"

namespace cantrip {
namespace {

constexpr vec2 degrees_a_viewport_height{-220.0F, 140.0F};
constexpr float percent_a_notch = -11.0F;
constexpr float easing_seconds = 0.07F;
constexpr float unnoticeable_move = 0.03F;

Range slider_range(const Scene& scene, std::string_view path) {
  const Field& field = *find_parameter(scene.parameters(), path).field;
  return {static_cast<float>(field.slider_min), static_cast<float>(field.slider_max)};
}

/// A value that was typed beyond the limits is not snapped back, but goes no further out.
float moved_within(Range limits, float from, float to) {
  return std::clamp(to, std::min(limits.min, from), std::max(limits.max, from));
}

}  // namespace

OrbitControl::OrbitControl(Session& session)
    : session_(session),
      pitch_limits_(slider_range(session.scene(), "camera.pitch")),
      distance_limits_(slider_range(session.scene(), "camera.distance")) {}

void OrbitControl::drag(vec2 distance) {
  pending_ += vec3(distance * degrees_a_viewport_height, 0.0F);
}

void OrbitControl::zoom(float notches) {
  pending_.z += notches * percent_a_notch;
}

void OrbitControl::advance(double seconds) {
  if (!is_moving()) {
    return;
  }
  const vec3 left = pending_ * std::exp(-static_cast<float>(seconds) / easing_seconds);
  const vec3 step = glm::length(left) < unnoticeable_move ? pending_ : pending_ - left;
  pending_ -= step;

  const Orbit& orbit = session_.scene().orbit();
  const float distance = orbit.distance * std::exp(step.z / 100.0F);
  session_.set_orbit(orbit.yaw + step.x,
                     moved_within(pitch_limits_, orbit.pitch, orbit.pitch + step.y),
                     moved_within(distance_limits_, orbit.distance, distance));
}

}  // namespace cantrip
