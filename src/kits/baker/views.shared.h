// The views of an octahedral imposter, after Brucks, "Octahedral Impostors" (2018). They lie on the
// points of a square grid, which is folded over a hemisphere or a sphere.
#ifndef CANTRIP_KITS_BAKER_VIEWS_SHARED_H
#define CANTRIP_KITS_BAKER_VIEWS_SHARED_H

#include "core/shared.h"

#ifdef __cplusplus
#define CANTRIP_BAKER_BEGIN namespace cantrip::baker {
// GLSL's functions of scalars. Those of vectors are found through their arguments.
namespace cantrip::baker {
using glm::abs;
using glm::max;
using glm::sqrt;
}  // namespace cantrip::baker
#else
#define CANTRIP_BAKER_BEGIN
#endif

CANTRIP_BAKER_BEGIN

/// Turns the corners of a square from -1 to 1 in over its middle, or back out.
CANTRIP_SHARED_FUNCTION vec2 folded(vec2 point) {
  return vec2((1.0F - abs(point.y)) * (point.x >= 0.0F ? 1.0F : -1.0F),
              (1.0F - abs(point.x)) * (point.y >= 0.0F ? 1.0F : -1.0F));
}

/// From the model toward the viewer, for a point of the square from -1 to 1.
CANTRIP_SHARED_FUNCTION vec3 view_direction(vec2 point, bool is_sphere) {
  const vec2 flat_way = is_sphere ? point : 0.5F * vec2(point.x + point.y, point.x - point.y);
  const float height = 1.0F - abs(flat_way.x) - abs(flat_way.y);
  const vec2 level = height >= 0.0F ? flat_way : folded(flat_way);
  return normalize(vec3(level.x, height, level.y));
}

/// The inverse. Under a hemisphere it gives the horizon.
CANTRIP_SHARED_FUNCTION vec2 view_point(vec3 direction, bool is_sphere) {
  const float height = is_sphere ? abs(direction.y) : max(direction.y, 0.0F);
  const vec2 level =
      vec2(direction.x, direction.z) / max(abs(direction.x) + height + abs(direction.z), 1e-9F);
  if (is_sphere) {
    return direction.y >= 0.0F ? level : folded(level);
  }
  return vec2(level.x + level.y, level.x - level.y);
}

/// Each row of it takes a point from the middle of a model's drum to -1..1: across a view, down it,
/// and toward its viewer. So a tall model fills its views' width too.
CANTRIP_SHARED_FUNCTION mat3 view_from_drum(vec3 direction, float radius, float half_height) {
  const float run = length(vec2(direction.x, direction.z));
  const float rise = abs(direction.y);
  const vec3 across =
      run > 1e-4F ? vec3(direction.z, 0.0F, -direction.x) / run : vec3(1.0F, 0.0F, 0.0F);
  return transpose(mat3(across / radius,
                        cross(across, direction) / (run * half_height + rise * radius),
                        direction / (rise * half_height + run * radius)));
}

CANTRIP_SHARED_END

#endif
