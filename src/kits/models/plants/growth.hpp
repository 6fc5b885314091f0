// A plant as its species grows it, before it is sized, shaded and made into levels.
#pragma once

#include "kits/models/plants/barks.hpp"
#include "kits/models/plants/plants.hpp"
#include "kits/models/plants/skeleton.hpp"

namespace cantrip::models::plants {

struct LeafCorner {
  vec3 position{0.0F};
  vec3 normal = up_axis;  ///< It is later bent toward where the crown is open.
  vec2 uv{0.0F};
  vec3 color{1.0F};
  uint node = 0;  ///< With which it swings.
  float flutter = 0.0F;
};

struct LeafFacet {
  uvec3 corners{0};
  bool has_turned = false;
};

struct Growth {
  Skeleton skeleton;
  BarkKind bark = BarkKind::furrowed;
  float flare = 0.0F;  ///< How far its roots stand out at the ground, in trunk radii.

  std::vector<LeafCorner> leaf_corners;
  std::vector<LeafFacet> leaf_facets;
  Finish green;
  Finish turned;

  float flex = 0.01F;
  float suppleness = 0.03F;  ///< How far a bough swings, for each metre of its length.
};

/// What a species is asked for. It grows at its usual height, and is scaled afterward.
struct Sowing {
  TreePlan plan;
  Dice dice;
  float height = 1.0F;

  /// From 1 up. A small plant is made of fewer and larger pieces, so that its leaves do not shrink
  /// as much as it does.
  float coarseness = 1.0F;
};

Growth grow_pine(const Sowing& sowing);
Growth grow_spruce(const Sowing& sowing);
Growth grow_oak(const Sowing& sowing);
Growth grow_birch(const Sowing& sowing);
Growth grow_palm(const Sowing& sowing);
Growth grow_bush(const Sowing& sowing);
Growth grow_fern(const Sowing& sowing);

}  // namespace cantrip::models::plants
