#include "kits/imposter/stature.hpp"

namespace cantrip::imposter {

Stature stature_of(const models::Scenery& scenery, std::uint8_t species) {
  const auto reach_of = [](vec3 point) { return glm::length(vec2(point.x, point.z)); };
  Stature stature{.species = species};
  for (const models::Corner& corner : scenery.corners) {
    stature.bounds.include(corner.position);
    stature.reach = std::max(stature.reach, reach_of(corner.position));
  }
  const float ankle = std::min(0.05F * stature.height(), 0.25F);
  for (const models::Facet& facet : scenery.levels.front().facets) {
    const models::Finish& finish = scenery.finishes[facet.finish];
    const bool is_leaf = finish.translucency > 0.0F || finish.is_cut_out;
    stature.has_leaves = stature.has_leaves || is_leaf;
    for (int corner = 0; corner < 3 && !is_leaf; ++corner) {
      const vec3 point = scenery.corners[facet.corners[corner]].position;
      stature.foot = std::max(stature.foot, point.y <= ankle ? reach_of(point) : 0.0F);
    }
  }
  return stature;
}

}  // namespace cantrip::imposter
