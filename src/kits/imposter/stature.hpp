#pragma once

#include "kits/models/scenery.hpp"

namespace cantrip::imposter {

/// What is needed of a model to stand it on the ground, at a scale of 1.
struct Stature {
  std::uint8_t species = 0;
  Bounds bounds;
  float reach = 0.0F;  ///< The furthest that any of it is from its own upright axis.
  float foot = 0.0F;   ///< The same of what touches the ground, but for leaves.
  bool has_leaves = false;

  float height() const { return std::max(bounds.max.y, 0.0F); }
};

Stature stature_of(const models::Scenery& scenery, std::uint8_t species);

/// A disc on the ground that nothing is scattered in.
struct Keepout {
  vec2 centre{0.0F};
  float radius = 0.0F;
};

/// A model as an entity names it.
struct ModelName {
  std::string id;
  std::string place;  ///< In its file.
  float weight = 1.0F;
};

}  // namespace cantrip::imposter
