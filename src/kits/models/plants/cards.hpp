// Leaf cards, one by one and in clumps.
#pragma once

#include "kits/models/plants/growth.hpp"

namespace cantrip::models::plants {

/// A spray of leaves: a rhombus that is folded along its stem.
struct LeafCard {
  vec3 base{0.0F};
  vec3 stem = up_axis;       ///< To its tip.
  vec3 facing = ahead_axis;  ///< Roughly.
  vec3 heart{0.0F};          ///< Of its clump. Its normals lean away from that.
  vec3 color{1.0F};
  bool has_turned = false;
  uint node = 0;
};

/// An ellipsoid of leaves.
struct LeafClump {
  vec3 centre{0.0F};
  vec3 radii{1.0F};
  vec3 outward{0.0F};  ///< The way in which its bough points.
};

/// How the cards of a clump lie.
struct LeafHabit {
  LeafKind kind = LeafKind::oak;
  float length = 1.0F;
  float lift = 0.0F;       ///< How much they point up, or down if this is negative.
  float bristle = 0.0F;    ///< From 0, where they lie on the clump as tiles do, to 1.
  float levelness = 0.5F;  ///< How much they face the sky.
};

LeafHabit habit_of(LeafKind kind);

/// Gives it the finishes of a kind of leaf. A swatch that `autumn` leaves unused is not painted.
void choose_leaves(Growth& growth, LeafKind kind, float autumn);

Finish leaf_finish(const SwatchPair& swatches, float roughness, float translucency);

void add_card(Growth& growth, LeafKind kind, const LeafCard& card, Dice dice);

/// From the middle outward, with no nodes yet.
std::vector<LeafCard> cards_of(const LeafClump& clump, const LeafHabit& habit, uint count,
                               float autumn, Dice dice);

/// A little lighter or darker, and yellower or bluer.
vec3 leaf_variation(Dice dice, float amount);

/// Leaves turn by the bough, and less by the twig.
bool has_turned(float autumn, Dice bough, Dice twig);

}  // namespace cantrip::models::plants
