#pragma once

#include "kits/models/scenery.hpp"

namespace cantrip::baker {

/// What a model shows at one sample of a view, or the weighted sum of several.
struct Likeness {
  float coverage = 0.0F;
  float depth = 0.0F;  ///< From -1 to 1, toward the viewer.
  vec3 color{0.0F};
  vec3 normal{0.0F};
  vec3 emissive{0.0F};
  float openness = 0.0F;
  float roughness = 0.0F;
  float substance = 0.0F;  ///< Translucency, less metalness.

  void add(const Likeness& other, float weight);
};

/// The last level of a model from one direction, in rows of `side` samples.
std::vector<Likeness> portrait_of(const models::Scenery& scenery, const models::Drum& drum,
                                  vec3 direction, uint side);

}  // namespace cantrip::baker
