// Plants that grow from a few numbers (docs/plants.md).
#pragma once

#include "core/color.hpp"
#include "kits/models/scenery.hpp"
#include "schema/field.hpp"

namespace cantrip::models {

enum class TreeSpecies { pine, spruce, oak, birch, palm, bush, fern };

/// One plant, which stands on its origin.
struct TreePlan {
  TreeSpecies species = TreeSpecies::oak;
  float height = 0.0F;  ///< 0 is the usual height of its species.
  int seed = 1;

  float spread = 1.0F;
  float crown_base = 0.3F;
  float lean = 0.0F;
  float girth = 1.0F;
  float gnarl = 1.0F;

  float leafiness = 1.0F;
  float autumn = 0.0F;
  Color leaf_tint;
  Color bark_tint;
};

enum class LeafKind { oak, birch, hazel, pine, spruce };

/// A clump of leafy twigs round its origin.
struct FoliagePlan {
  LeafKind leaf = LeafKind::oak;
  vec3 size{2.0F, 1.5F, 2.0F};
  int count = 120;
  float twig_length = 0.6F;
  int seed = 1;

  float autumn = 0.0F;
  Color leaf_tint;
};

Fields fields(Tag<TreePlan>);
Fields fields(Tag<FoliagePlan>);

/// The same plan always gives the same plant. Plants share their swatches.
Scenery grow(const TreePlan& plan);
Scenery grow(const FoliagePlan& plan);

}  // namespace cantrip::models
