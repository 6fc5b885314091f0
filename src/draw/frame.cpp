#include "draw/frame.hpp"

namespace cantrip {

Placement look_at(dvec3 eye, dvec3 target) {
  const vec3 forward = target - eye;
  const float pitch = std::atan2(forward.y, std::hypot(forward.x, forward.z));
  const quat tilt = glm::angleAxis(pitch, vec3(1.0F, 0.0F, 0.0F));
  return {eye, yaw_rotation(yaw_of(-forward)) * tilt};
}

vec3 ray_through(const Camera& camera, vec2 point, float aspect) {
  const float half_height = std::tan(camera.vertical_fov * 0.5F);
  const vec2 on_plane = (point * 2.0F - 1.0F) * vec2(aspect, -1.0F) * half_height;
  return camera.placement.rotation * glm::normalize(vec3(on_plane, -1.0F));
}

}  // namespace cantrip
