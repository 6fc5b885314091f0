#pragma once

#include "draw/coat.hpp"

namespace cantrip {

/// A place along a ribbon, in local space.
struct StripPoint {
  vec3 position{0.0F};
  float width = 0.0F;
  vec4 color{0.0F};
  float u = 0.0F;
  float dissolve = 0.0F;
};

/// A ribbon through the points that faces the camera, with v across it. A sharp turn pinches it.
void add_coat_strip(DrawList& list, uint coat, std::span<const StripPoint> points, float seed);

/// A flat rectangle. Its half-axes point to the right of the image, and to its top.
struct CoatCard {
  vec3 centre{0.0F};
  vec3 across{0.0F};
  vec3 along{0.0F};
  vec4 color{0.0F};
  float dissolve = 0.0F;
  float seed = 0.0F;
};

void add_coat_card(DrawList& list, uint coat, const CoatCard& card);

/// The unit vector across a card that turns about `axis` to face the camera.
vec3 across_the_view(vec3 position, vec3 axis);

}  // namespace cantrip
