// Which corners and facets of a scenery belong together.
#pragma once

#include <bit>
#include <span>

#include "kits/models/scenery.hpp"

namespace cantrip::models {

/// Equal for equal points and, but for one chance in 2^64, for no others.
inline std::uint64_t point_key(vec3 point, std::uint64_t salt = 0) {
  for (int axis = 0; axis < 3; ++axis) {
    salt = (salt + std::bit_cast<uint>(point[axis] + 0.0F) + 1) * 0x9E3779B97F4A7C15U;
    salt = (salt ^ (salt >> 29U)) * 0xBF58476D1CE4E5B9U;
    salt ^= salt >> 32U;
  }
  return salt;
}

/// For each key, the index of the first that is equal to it.
std::vector<uint> first_alike(std::span<const std::uint64_t> keys);

/// For each corner of a scenery of one level, one corner that stands for all that it is joined to.
std::vector<uint> islands_of(const Scenery& scenery);

/// Along a facet's normal, and as long as its area.
inline vec3 facet_area(const Scenery& scenery, const Facet& facet) {
  const vec3 first = scenery.corners[facet.corners.x].position;
  return 0.5F * glm::cross(scenery.corners[facet.corners.y].position - first,
                           scenery.corners[facet.corners.z].position - first);
}

/// Removes the corners that no level uses.
void drop_idle_corners(Scenery& scenery);

}  // namespace cantrip::models
