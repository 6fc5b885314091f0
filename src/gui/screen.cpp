#include "gui/screen.hpp"

#include "gui/box.hpp"

namespace cantrip::gui {

mat3 Lens::ray_from_picture(float aspect) const {
  const float axis = across * std::max(aspect - margin, 0.0F);
  return {vec3(2.0F * aspect * tan_half_height, 0.0F, 0.0F),
          vec3(0.0F, -2.0F * tan_half_height, 0.0F),
          vec3(vec2(-aspect - axis, 1.0F - up) * tan_half_height, -1.0F)};
}

Screen screen_at(vec3 centre, quat rotation, vec2 size, float metres_per_unit) {
  const vec3 right = rotation * vec3(metres_per_unit, 0.0F, 0.0F);
  const vec3 down = rotation * vec3(0.0F, -metres_per_unit, 0.0F);
  return {.corner = centre - 0.5F * (right * size.x + down * size.y),
          .right = right,
          .down = down,
          .size = size};
}

Screen overlay_screen(vec2 size) {
  Screen screen = screen_at({0.0F, 0.0F, -1.0F}, no_rotation, size, 2.0F / size.y);
  screen.mount = Mount::overlay;
  return screen;
}

std::optional<ScreenHit> hit_screen(const Screen& screen, vec3 origin, vec3 direction) {
  const vec3 front = glm::cross(screen.down, screen.right);
  if (glm::dot(front, direction) >= 0.0F || glm::dot(front, origin - screen.corner) <= 0.0F) {
    return std::nullopt;
  }
  const glm::dmat3 axes{dvec3(screen.right), dvec3(screen.down), dvec3(-direction)};
  const vec3 solved = glm::inverse(axes) * dvec3(origin - screen.corner);
  return ScreenHit{vec2(solved), solved.z, Box{.max = screen.size}.contains(solved)};
}

}  // namespace cantrip::gui
