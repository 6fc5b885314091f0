// Built-in meshes that are what planes leave of a block.
#pragma once

#include "assets/model.hpp"

namespace cantrip {

/// A weathered boulder.
Model rock_model();

/// A sharp splinter, of few enough triangles to throw by the thousand.
Model shard_model();

/// Six uneven sides, and a point at each end.
Model crystal_model();

/// Crystals of many sizes that grow from one root, which is its origin.
Model cluster_model();

}  // namespace cantrip
