#pragma once

#include "core/math.hpp"

namespace cantrip::ui {

/// A rectangle in pixels. Layout is done by cutting strips off one.
struct Box {
  vec2 min{0.0F};
  vec2 max{0.0F};

  /// On whole pixels, so that its edges are sharp.
  static Box at(vec2 corner, vec2 size) {
    return {glm::round(corner), glm::round(corner) + glm::round(size)};
  }

  static Box around(vec2 centre, vec2 size) { return at(centre - size * 0.5F, size); }

  vec2 size() const { return max - min; }
  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  vec2 centre() const { return (min + max) * 0.5F; }

  /// From (0, 0) at the top left to (1, 1), and back.
  vec2 point(vec2 fraction) const { return min + size() * fraction; }
  vec2 fraction(vec2 position) const { return (position - min) / glm::max(size(), 1.0F); }

  bool contains(vec2 position) const {
    return position.x >= min.x && position.x < max.x && position.y >= min.y && position.y < max.y;
  }

  Box inset(float x, float y) const { return {min + vec2(x, y), max - vec2(x, y)}; }
  Box inset(float margin) const { return inset(margin, margin); }
  Box moved(vec2 offset) const { return {min + offset, max + offset}; }

  /// A strip of this height through the middle.
  Box band(float thickness) const { return around(centre(), {width(), thickness}); }

  Box cut_left(float amount) {
    const Box strip{min, {min.x + amount, max.y}};
    min.x += amount;
    return strip;
  }

  Box cut_right(float amount) {
    max.x -= amount;
    return {{max.x, min.y}, {max.x + amount, max.y}};
  }

  Box cut_top(float amount) {
    const Box strip{min, {max.x, min.y + amount}};
    min.y += amount;
    return strip;
  }

  Box cut_bottom(float amount) {
    max.y -= amount;
    return {{min.x, max.y}, {max.x, max.y + amount}};
  }
};

inline float distance_to_segment(vec2 point, vec2 from, vec2 to) {
  const vec2 way = to - from;
  const float along = glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-12F);
  return glm::distance(point, from + way * saturate(along));
}

}  // namespace cantrip::ui
