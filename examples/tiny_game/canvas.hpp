// A software rasteriser, in place of the renderer that a real game has.
#pragma once

#include <array>
#include <vector>

#include "hills.hpp"

namespace tiny {

/// Positions are from the camera, along the world's axes, as those of a DrawList are.
class Canvas {
 public:
  struct Pixel {
    vec3 light{0.0F};
    float depth = infinity;
  };

  Canvas(const Camera& camera, uvec2 picture_size);

  ParticleViewer viewer() const { return {vec3(0.0F), axes_[0], axes_[1]}; }
  float depth_of(vec3 position) const { return -glm::dot(position, axes_[2]); }

  /// Sets each pixel to `light_along(ray)`.
  template <typename Sky>
  void clear(Sky light_along) {
    for (int y = 0; y < size_.y; ++y) {
      for (int x = 0; x < size_.x; ++x) {
        const vec2 offset = (vec2(x, y) + 0.5F - 0.5F * vec2(size_)) / focal_length_;
        at(x, y) = {light_along(glm::normalize(axes_ * vec3(offset.x, -offset.y, -1.0F)))};
      }
    }
  }

  /// Calls `shade(pixel, weights, depth)` wherever a triangle is in front of what is there.
  template <typename Shade>
  void fill(const std::array<vec3, 3>& corners, Shade shade) {
    const vec3 depths(depth_of(corners[0]), depth_of(corners[1]), depth_of(corners[2]));
    if (std::min({depths.x, depths.y, depths.z}) < near_distance_) {
      return;
    }
    const vec2 a = project(corners[0]);
    const vec2 b = project(corners[1]);
    const vec2 c = project(corners[2]);
    const float area = twice_area(a, b, c);
    const ivec2 low = glm::max(glm::min(a, glm::min(b, c)), 0.0F);
    const ivec2 high = glm::min(glm::max(a, glm::max(b, c)) + 1.0F, vec2(size_));
    for (int y = low.y; y < high.y && area != 0.0F; ++y) {
      for (int x = low.x; x < high.x; ++x) {
        const vec2 p = vec2(x, y) + 0.5F;
        const vec3 flat =
            vec3(twice_area(p, b, c), twice_area(p, c, a), twice_area(p, a, b)) / area;
        const vec3 weights = flat / depths;
        const float depth = 1.0F / (weights.x + weights.y + weights.z);
        if (flat.x >= 0.0F && flat.y >= 0.0F && flat.z >= 0.0F && depth < at(x, y).depth) {
          shade(at(x, y), weights * depth, depth);
        }
      }
    }
  }

  /// With bloom, a tone curve and smooth edges.
  Bitmap develop() const;

 private:
  static float twice_area(vec2 a, vec2 b, vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  }

  Pixel& at(int x, int y) { return pixels_[y * size_.x + x]; }
  vec2 project(vec3 position) const;

  mat3 axes_;
  ivec2 size_;
  float focal_length_;  ///< In pixels.
  float near_distance_;
  std::vector<Pixel> pixels_;
};

}  // namespace tiny
