#pragma once

#include "gpu/commands.hpp"
#include "render/view.shared.h"

namespace cantrip {

/// A part of the picture, from (0, 0) at the top left to (1, 1). It starts empty.
struct ScreenBounds {
  vec2 min{1.0F};
  vec2 max{0.0F};

  bool empty() const { return min.x >= max.x || min.y >= max.y; }

  void include(const ScreenBounds& other) {
    if (!other.empty()) {
      min = glm::min(min, other.min);
      max = glm::max(max, other.max);
    }
  }

  /// Every pixel that it touches, in a picture of this size.
  gpu::Rect pixels(uvec2 size) const {
    const uvec2 first = min * vec2(size);
    return {first, uvec2(glm::ceil(max * vec2(size))) - first};
  }
};

// The part of the picture that a shape can cover. Both err toward too much.
ScreenBounds box_bounds(const View& view, vec3 centre, const mat3& half_axes);
ScreenBounds upright_cylinder_bounds(const View& view, vec3 centre, float radius,
                                     float half_height);

}  // namespace cantrip
