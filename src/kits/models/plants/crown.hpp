// A crown of lobes. A bough grows to each lobe, a branch to each of its clumps, and a twig to each
// of their cards.
#pragma once

#include "kits/models/plants/cards.hpp"

namespace cantrip::models::plants {

struct CrownLobe {
  vec3 centre{0.0F};
  float size = 1.0F;  ///< It multiplies the form's `lobe_radii`.
};

struct CrownForm {
  LeafKind leaf = LeafKind::oak;
  float lowest_fork = 0.0F;  ///< The height under which the trunk bears no bough.
  float scatter = 0.4F;      ///< How far up from there toward its lobe a bough may be kept.
  uint cards = 3000;         ///< In all, at its usual height.
  uint clump_cards = 20;
  vec3 lobe_radii{2.0F};  ///< To the middles of its clumps.
  vec3 clump_radii{1.0F};

  /// Where a branch ends in its clump, from -1 at the bottom to 1 at the top.
  float hold = -0.4F;

  Manner bough;
  Manner branch;
  Manner twig;
};

/// On a growth that has its trunk.
void add_crown(Growth& growth, const Sowing& sowing, const CrownForm& form,
               std::vector<CrownLobe> lobes);

/// The remains of branches that the crown has shaded out, between two heights of the trunk.
void add_dead_branches(Skeleton& skeleton, vec2 heights, uint count, float length, Dice dice);

/// The same manner, as crooked as a plan asks.
Manner gnarled(Manner manner, const TreePlan& plan);

/// To that girth, as a plan changes it.
void thicken(Skeleton& skeleton, Girth girth, const TreePlan& plan);

/// Gives each node the colour that `color_of(node)` says, or that of weathered wood if it is dead.
template <typename Paint>
void paint_wood(Skeleton& skeleton, const TreePlan& plan, const Paint& color_of) {
  constexpr vec3 weathered{0.2F, 0.235F, 0.25F};
  for (WoodNode& node : skeleton.nodes) {
    const bool is_dead = node.is_dead || plan.leafiness <= 0.0F;
    node.color = glm::mix(vec3(color_of(node)), weathered, is_dead ? 0.9F : 0.0F);
  }
}

}  // namespace cantrip::models::plants
