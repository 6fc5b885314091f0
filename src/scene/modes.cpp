// Handing the camera between flying, walking and casting, and bringing the caster in and out.
#include "aim/targeting.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {
namespace {

/// A walker has the caster appear this many metres ahead.
constexpr float summoning_distance = 3.0F;

/// Where a flier looks, if that is at the ground, and otherwise straight below.
dvec2 place_before(const Placement& eye, CameraMode mode, const Ground& ground) {
  const vec3 ahead = eye.rotation * vec3(0.0F, 0.0F, -1.0F);
  if (mode != CameraMode::fly) {
    return from_above(eye.position + dvec3(ahead * summoning_distance));
  }
  const dvec3 met = ground_along(ground, eye.position, ahead);
  const bool is_in_sight = glm::dot(glm::normalize(vec3(met - eye.position)), ahead) > 0.9999F;
  return from_above(is_in_sight ? met : eye.position);
}

}  // namespace

void SceneState::set_mode(Ticks time, CameraMode mode) {
  seek(time);
  if (mode == CameraMode::cast && caster == nullptr && figure) {
    summon_caster(time);
  } else {
    camera.steer(time, {.kind = Steering::Kind::mode, .mode = mode});
  }
}

void SceneState::summon_caster(Ticks time, std::optional<dvec2> place,
                               std::optional<float> degrees) {
  seek(time);
  const Placement eye = camera.camera().placement;
  const CameraMode mode = camera.mode();
  const float heading = yaw_of(eye.rotation * vec3(0.0F, 0.0F, -1.0F));
  if (place || mode != CameraMode::cast) {
    perform(time, {.verb = Verb::place,
                   .at = place.value_or(place_before(eye, mode, worlds)),
                   .heading = degrees ? glm::radians(*degrees) : heading});
  }
  if (const Parameter& yaw = find_parameter(parameters, "camera.yaw");
      mode != CameraMode::cast && !links.sets(yaw)) {
    set(time, yaw, {glm::degrees(heading)});
  }
  caster_is_in.put(time, true);
  camera.steer(time, {.kind = Steering::Kind::mode, .mode = CameraMode::cast});
}

void SceneState::dismiss_caster(Ticks time) {
  seek(time);
  if (camera.mode() == CameraMode::cast) {
    camera.steer(time, {.kind = Steering::Kind::mode, .mode = CameraMode::fly});
  }
  aims.disarm(time);
  perform(time, {.verb = Verb::walk});
  caster_is_in.put(time, false);
}

}  // namespace cantrip
