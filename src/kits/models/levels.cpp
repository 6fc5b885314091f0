#include "kits/models/levels.hpp"

namespace cantrip::models {

Scenery with_levels(Scenery scenery, std::span<const float> /*weathering*/) {
  return scenery;
}

Bounds bounds_of(std::span<const Corner> corners) {
  Bounds bounds;
  for (const Corner& corner : corners) {
    bounds.include(corner.position);
  }
  return bounds;
}

}  // namespace cantrip::models
