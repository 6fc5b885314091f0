#include "kits/models/topology.hpp"

namespace cantrip::models {
namespace {

constexpr uint no_corner = std::numeric_limits<uint>::max();

}  // namespace

std::vector<uint> first_alike(std::span<const std::uint64_t> keys) {
  std::vector<uint> table(std::bit_ceil(2 * keys.size() + 1), no_corner);
  std::vector<uint> firsts(keys.size());
  for (uint index = 0; index < keys.size(); ++index) {
    std::size_t slot = keys[index] & (table.size() - 1);
    while (table[slot] != no_corner && keys[table[slot]] != keys[index]) {
      slot = (slot + 1) & (table.size() - 1);
    }
    table[slot] = std::min(table[slot], index);
    firsts[index] = table[slot];
  }
  return firsts;
}

std::vector<uint> islands_of(const Scenery& scenery) {
  std::vector<std::uint64_t> keys(scenery.corners.size());
  std::ranges::transform(scenery.corners, keys.begin(),
                         [](const Corner& corner) { return point_key(corner.position); });
  std::vector<uint> parents = first_alike(keys);
  const auto root_of = [&](uint corner) {
    while (parents[corner] != corner) {
      corner = parents[corner] = parents[parents[corner]];
    }
    return corner;
  };
  for (const Facet& facet : scenery.levels.front().facets) {
    const uint root = root_of(facet.corners.x);
    parents[root_of(facet.corners.y)] = root;
    parents[root_of(facet.corners.z)] = root;
  }
  for (uint corner = 0; corner < parents.size(); ++corner) {
    parents[corner] = root_of(corner);
  }
  return parents;
}

void drop_idle_corners(Scenery& scenery) {
  std::vector<uint> places(scenery.corners.size(), no_corner);
  std::vector<Corner> used;
  for (DetailLevel& level : scenery.levels) {
    for (Facet& facet : level.facets) {
      for (int slot = 0; slot < 3; ++slot) {
        uint& place = places[facet.corners[slot]];
        if (place == no_corner) {
          place = static_cast<uint>(used.size());
          used.push_back(scenery.corners[facet.corners[slot]]);
        }
        facet.corners[slot] = place;
      }
    }
  }
  scenery.corners = std::move(used);
}

}  // namespace cantrip::models
