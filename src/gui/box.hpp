#pragma once

#include "core/math.hpp"

namespace cantrip::gui {

/// A rectangle of a screen, in its units. X runs to the right, and y down.
struct Box {
  vec2 min{0.0F};
  vec2 max{0.0F};

  static Box at(vec2 corner, vec2 size) { return {corner, corner + size}; }
  static Box around(vec2 centre, vec2 half_size) {
    return {centre - half_size, centre + half_size};
  }

  vec2 size() const { return max - min; }
  vec2 centre() const { return (min + max) * 0.5F; }
  bool empty() const { return min.x >= max.x || min.y >= max.y; }

  bool contains(vec2 point) const {
    return point.x >= min.x && point.y >= min.y && point.x < max.x && point.y < max.y;
  }

  Box moved(vec2 offset) const { return {min + offset, max + offset}; }
  Box grown(vec2 margin) const { return {min - margin, max + margin}; }
  Box grown(float margin) const { return grown(vec2(margin)); }
  Box within(const Box& other) const {
    return {glm::max(min, other.min), glm::min(max, other.max)};
  }
};

}  // namespace cantrip::gui
