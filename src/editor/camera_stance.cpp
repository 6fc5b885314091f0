#include "editor/camera_stance.hpp"

#include "editor/recording.hpp"
#include "scene/camera/camera_rig.hpp"

namespace cantrip {
namespace {

/// Far enough for four decimals to give the direction to well within a pixel.
constexpr double stance_reach = 10.0;

Shot rounded_shot(dvec3 eye, vec3 ahead, double reach, std::optional<float> fov) {
  constexpr double steps_a_metre = 1e4;
  const auto rounded = [](dvec3 point) {
    return glm::round(point * steps_a_metre) / steps_a_metre;
  };
  return {rounded(eye), rounded(eye + dvec3(ahead) * reach), fov};
}

}  // namespace

bool CameraStance::looks_like(const CameraStance& other) const {
  constexpr double slack = 1e-3;
  if (mode != other.mode || shot.has_value() != other.shot.has_value()) {
    return false;
  }
  return !shot || (glm::distance(shot->eye, other.shot->eye) < slack &&
                   glm::distance(shot->target, other.shot->target) < slack);
}

Shot shot_through(const Camera& camera, double reach) {
  const vec3 ahead = camera.placement.rotation * vec3(0.0F, 0.0F, -1.0F);
  const float fov = std::round(glm::degrees(camera.vertical_fov) * 100.0F) / 100.0F;
  return rounded_shot(camera.placement.position, ahead, reach, fov);
}

CameraStance stance_of(const Scene& scene, Ticks time) {
  const CameraRig& rig = scene.camera();
  CameraStance stance{.mode = rig.mode(), .fly_speed = rig.viewer().fly_speed};
  if (stance.mode != CameraMode::cast || rig.is_held(time)) {
    stance.shot = shot_through(rig.camera(), stance_reach);
    // Then it goes on following camera.fov.
    if (std::abs(*stance.shot->fov - scene.orbit().fov) < 0.01F) {
      stance.shot->fov.reset();
    }
  }
  if (const std::optional<std::size_t> view = rig.view()) {
    stance.view = rig.views().name_of(*view);
  }
  return stance;
}

CameraStance stance_of(const Viewer& viewer) {
  const dvec3 eye = viewer.eye + dvec3(0.0, viewer.dip, 0.0);
  return {viewer.mode, viewer.fly_speed,
          rounded_shot(eye, viewer.forward(), stance_reach, viewer.fov)};
}

std::vector<std::string> events_toward(Ticks time, const CameraStance& to,
                                       const CameraStance* from) {
  std::vector<std::string> events;
  if (from == nullptr || from->mode != to.mode || (from->shot && !to.shot)) {
    events.push_back(
        simple_event(time, "mode", camera_mode_names.at(static_cast<std::size_t>(to.mode))));
  }
  if (from == nullptr || from->fly_speed != to.fly_speed) {
    events.push_back(simple_event(time, "speed", to.fly_speed));
  }
  if (!to.view.empty()) {
    if (from == nullptr || from->view != to.view || from->mode != to.mode) {
      events.push_back(simple_event(time, "view", to.view));
    }
  } else if (to.shot) {
    events.push_back(shot_event(time, *to.shot));
  }
  return events;
}

}  // namespace cantrip
