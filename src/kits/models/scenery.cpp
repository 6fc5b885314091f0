#include "kits/models/scenery.hpp"

namespace cantrip::models {

Drum drum_round(const Scenery& scenery) {
  constexpr float least = 1e-4F;
  Bounds box;
  for (const Corner& corner : scenery.corners) {
    box.include(corner.position);
  }
  Drum drum{box.centre(), least, std::max(0.5F * box.size().y, least)};
  for (const Corner& corner : scenery.corners) {
    const vec3 offset = corner.position - drum.centre;
    drum.radius = std::max(drum.radius, glm::length(vec2(offset.x, offset.z)));
  }
  return drum;
}

}  // namespace cantrip::models
