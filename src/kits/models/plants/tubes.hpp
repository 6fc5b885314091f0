// The bark round a skeleton.
#pragma once

#include "kits/models/plants/growth.hpp"

namespace cantrip::models::plants {

/// How far a wind of strength 1 swings a node, and all that it bears.
float sway_of(const Growth& growth, const WoodNode& node);

struct TubeDetail {
  float tolerance = 0.01F;  ///< How far a tube may stray from its limb's true shape.
  float thinnest = 0.0F;    ///< A limb that is less than this across is left out.
};

/// Adds corners to a model, and gives a level of facets with the first finish. Its `error` is
/// measured from the true shape, and a limb that is left out counts by its thickness.
DetailLevel add_tubes(Scenery& scenery, const Growth& growth, TubeDetail detail);

}  // namespace cantrip::models::plants
