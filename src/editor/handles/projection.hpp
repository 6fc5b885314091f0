#pragma once

#include <optional>

#include "draw/frame.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// Between the world and the pixels of the viewport.
struct Projection {
  Camera camera;
  ui::Box viewport;

  /// Along the camera's axis.
  float depth_of(dvec3 point) const { return -seen(point).z; }

  float pixels_a_metre(float depth) const {
    return 0.5F * viewport.height() / (std::tan(0.5F * camera.vertical_fov) * depth);
  }

  /// Nothing for a point that is behind the camera.
  std::optional<vec2> pixel_of(dvec3 point) const {
    const vec3 local = seen(point);
    if (-local.z < camera.near_distance) {
      return std::nullopt;
    }
    return viewport.centre() + vec2(local.x, -local.y) * pixels_a_metre(-local.z);
  }

  vec3 ray_at(vec2 pixel) const {
    return ray_through(camera, viewport.fraction(pixel), viewport.width() / viewport.height());
  }

 private:
  vec3 seen(dvec3 point) const {
    return glm::inverse(camera.placement.rotation) * vec3(point - camera.placement.position);
  }
};

}  // namespace cantrip
