#include "kits/models/plants/plants.hpp"

#include "core/dice.hpp"

namespace cantrip::models {

Scenery grow(const FoliagePlan& plan) {
  Scenery clump;
  clump.finishes.push_back({.color = vec3(0.05F, 0.1F, 0.02F) * plan.leaf_tint.rgb(),
                            .translucency = 1.0F,
                            .is_two_sided = true,
                            .keeps_normal = true});
  DetailLevel& level = clump.levels.emplace_back();
  for (uint index = 0; index < static_cast<uint>(plan.count); ++index) {
    const Dice dice = Dice{static_cast<uint>(plan.seed)}.of(index);
    const auto way = [&](uint roll) {
      return glm::normalize(
          vec3(dice.signed_roll(roll), dice.signed_roll(roll + 1), dice.signed_roll(roll + 2)));
    };
    for (const uint roll : {3U, 6U, 9U}) {
      clump.corners.push_back({0.4F * plan.size * way(0) + plan.twig_length * way(roll), way(0)});
    }
    level.facets.push_back({3 * index + uvec3(0, 1, 2)});
  }
  return clump;
}

Scenery grow(const TreePlan& plan) {
  const float height = plan.height > 0.0F ? plan.height : 15.0F;
  Scenery tree = grow(FoliagePlan{
      .size = height * vec3(0.6F, 1.0F, 0.6F), .count = 2000, .twig_length = 0.05F * height});
  for (Corner& corner : tree.corners) {
    corner.position.y += 0.5F * height;
  }
  return tree;
}

}  // namespace cantrip::models
