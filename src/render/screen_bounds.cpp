#include "render/screen_bounds.hpp"

namespace cantrip {

ScreenBounds screen_bounds(const View& view, vec3 centre, const mat3& half_axes) {
  constexpr uint corners = 8;
  vec2 low(infinity);
  vec2 high(-infinity);
  uint behind = 0;
  for (uint corner = 0; corner < corners; ++corner) {
    const vec3 signs = vec3(uvec3(corner, corner >> 1U, corner >> 2U) & 1U) * 2.0F - 1.0F;
    const vec4 clip = view.clip_from_local * vec4(centre + half_axes * signs, 1.0F);
    if (clip.w < view.near_distance) {
      ++behind;
      continue;
    }
    const vec2 uv = vec2(clip) / clip.w * 0.5F + 0.5F;
    low = glm::min(low, uv);
    high = glm::max(high, uv);
  }
  if (behind == corners) {
    return {};
  }
  if (behind > 0) {
    return {vec2(0.0F), vec2(1.0F)};
  }
  return {glm::max(low, 0.0F), glm::min(high, 1.0F)};
}

}  // namespace cantrip
