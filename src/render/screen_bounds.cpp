#include "render/screen_bounds.hpp"

#include <array>
#include <span>

namespace cantrip {
namespace {

/// Of the convex hull of some points.
ScreenBounds hull_bounds(const View& view, std::span<const vec3> points) {
  vec2 low(infinity);
  vec2 high(-infinity);
  std::size_t behind = 0;
  for (const vec3 point : points) {
    const vec4 clip = view.clip_from_local * vec4(point, 1.0F);
    if (clip.w < view.near_distance) {
      ++behind;
      continue;
    }
    const vec2 uv = vec2(clip) / clip.w * 0.5F + 0.5F;
    low = glm::min(low, uv);
    high = glm::max(high, uv);
  }
  if (behind > 0 && behind < points.size()) {
    return {vec2(0.0F), vec2(1.0F)};
  }
  return {glm::clamp(low, 0.0F, 1.0F), glm::clamp(high, 0.0F, 1.0F)};
}

}  // namespace

ScreenBounds box_bounds(const View& view, vec3 centre, const mat3& half_axes) {
  std::array<vec3, 8> corners;
  for (uint index = 0; index < corners.size(); ++index) {
    const vec3 signs = vec3(uvec3(index, index >> 1U, index >> 2U) & 1U) * 2.0F - 1.0F;
    corners[index] = centre + half_axes * signs;
  }
  return hull_bounds(view, corners);
}

ScreenBounds upright_cylinder_bounds(const View& view, vec3 centre, float radius,
                                     float half_height) {
  constexpr std::size_t sides = 12;
  const float to_corner = radius / std::cos(pi / sides);
  std::array<vec3, 2 * sides> corners;
  for (std::size_t side = 0; side < sides; ++side) {
    const float angle = tau * static_cast<float>(side) / sides;
    const vec3 rim = centre + to_corner * vec3(std::sin(angle), 0.0F, std::cos(angle));
    corners[2 * side] = rim + up_axis * half_height;
    corners[2 * side + 1] = rim - up_axis * half_height;
  }
  return hull_bounds(view, corners);
}

}  // namespace cantrip
