// What a canopy map needs to know of a species.
#pragma once

#include <array>

#include "kits/models/scenery.hpp"
#include "kits/terrain/canopy_map.hpp"

namespace cantrip::imposter {

/// A model from straight above, and its leaves from the side. Lengths are at a scale of 1.
struct CrownOutline {
  static constexpr uint rings = 8;

  vec3 middle{0.0F};  ///< Of its drum.
  float radius = 0.0F;
  float height = 0.0F;  ///< Of its top, above its origin.

  /// From its middle outward: the share of each ring that it covers, and the height of that.
  std::array<vec2, rings> profile{};

  float leafiness = 0.0F;  ///< The share of it that is leaf.
  float needles = 0.0F;    ///< 1 for a conifer.
  terrain::Leafage leafage;

  /// The places in x and z that it stands over, `footing_gap` apart. A plant has none.
  std::vector<vec2> footing;
  float footing_gap = 0.0F;

  /// Between the rings. `share` is of its radius.
  vec2 profile_at(float share) const {
    const float ring = glm::clamp(share * rings - 0.5F, 0.0F, rings - 1.001F);
    const auto inner = static_cast<uint>(ring);
    return glm::mix(profile[inner], profile[inner + 1], ring - static_cast<float>(inner));
  }
};

CrownOutline outline_of(const models::Scenery& scenery);

}  // namespace cantrip::imposter
