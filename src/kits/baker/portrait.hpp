#pragma once

#include <array>
#include <span>

#include "kits/models/scenery.hpp"

namespace cantrip::baker {

/// What a model shows in a texel of a view. All but `coverage` is multiplied by that, so that the
/// likeness of several texels is the mean of theirs.
struct Likeness {
  vec3 color{0.0F};
  float openness = 0.0F;
  vec3 normal{0.0F};
  float roughness = 0.0F;
  float coverage = 0.0F;
  float front = 0.0F;      ///< The depth of the nearest surface, from -1 to 1 toward the viewer.
  float back = 0.0F;       ///< And of the farthest.
  float substance = 0.0F;  ///< Translucency, less metalness.
  vec3 emissive{0.0F};

  void add(const Likeness& other, float weight) {
    color += other.color * weight;
    openness += other.openness * weight;
    normal += other.normal * weight;
    roughness += other.roughness * weight;
    coverage += other.coverage * weight;
    front += other.front * weight;
    back += other.back * weight;
    substance += other.substance * weight;
    emissive += other.emissive * weight;
  }
};

/// A facet, with all that does not depend on where it is seen from.
struct SitterFacet {
  std::array<models::Corner, 3> corners;
  const models::Finish* finish = nullptr;
  vec3 along_u{0.0F};  ///< The axes of its swatches.
  vec3 along_v{0.0F};
  float uv_area = 0.0F;  ///< Doubled.
};

std::vector<SitterFacet> sitter_of(const models::Scenery& scenery,
                                   const models::DetailLevel& level);

/// A model from one direction, in rows of `side` texels.
std::vector<Likeness> portrait_of(std::span<const SitterFacet> sitter, const models::Drum& drum,
                                  vec3 direction, uint side);

}  // namespace cantrip::baker
