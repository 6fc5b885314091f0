// Pieces too small to simplify are thinned, and the rest grown to cover as much (Cook et al.,
// "Stochastic Simplification of Aggregate Detail", 2007).
#include "kits/models/levels.hpp"

#include <array>

#include "assets/mesh_tools.hpp"
#include "kits/models/openness.hpp"
#include "kits/models/solid_noise.hpp"
#include "kits/models/topology.hpp"

namespace cantrip::models {
namespace {

/// How far each level may stray, from the last up, as a share of the model's span.
constexpr std::array<float, most_levels - 1> level_tolerances{1.0F / 260, 1.0F / 700, 1.0F / 2000};

/// The simplifier's error is a mean over planes, and the worst point strays about this much more.
constexpr float worst_from_mean = 2.0F;

/// About how far apart corners are where a surface is unevenly shaded, in metres.
constexpr float finest_shade = 0.35F;

std::size_t facets_of_first(const Scenery& scenery) {
  return scenery.levels.front().facets.size();
}

/// The corners of a scenery of one level, as the simplifier should see them. Where a finish has no
/// maps there are no seams to keep, so its corners are welded and then parted again.
class CornerWeld {
 public:
  explicit CornerWeld(Scenery& scenery)
      : scenery_(scenery),
        finishes_(scenery.corners.size()),
        largest_areas_(scenery.corners.size()),
        least_likenesses_(scenery.corners.size(), 1.0F) {
    for (const Facet& facet : scenery.levels.front().facets) {
      const vec3 area = facet_area(scenery, facet);
      for (int slot = 0; slot < 3; ++slot) {
        const uint corner = facet.corners[slot];
        const float likeness = glm::dot(scenery.corners[corner].normal, unit_normal(area));
        finishes_[corner] = facet.finish;
        largest_areas_[corner] = std::max(largest_areas_[corner], glm::length(area));
        least_likenesses_[corner] = std::min(least_likenesses_[corner], likeness);
      }
    }
    std::vector<std::uint64_t> keys(finishes_.size());
    for (uint index = 0; index < keys.size(); ++index) {
      const Corner& corner = scenery.corners[index];
      const Finish& finish = scenery.finishes[finishes_[index]];
      const bool is_mapped = finish.color_map || finish.relief_map;
      keys[index] = point_key(corner.position,
                              point_key({is_mapped ? corner.uv : vec2(0.0F), finishes_[index]}));
    }
    const std::vector<uint> firsts = first_alike(keys);
    welds_.resize(keys.size());
    for (uint index = 0; index < keys.size(); ++index) {
      if (firsts[index] == index) {
        welds_[index] = static_cast<uint>(positions_.size());
        positions_.push_back(scenery.corners[index].position);
        members_.emplace_back();
      }
      welds_[index] = welds_[firsts[index]];
      members_[welds_[index]].push_back(index);
    }
  }

  std::span<const vec3> positions() const { return positions_; }

  std::vector<uint> indices(std::span<const Facet> facets) const {
    std::vector<uint> all;
    all.reserve(3 * facets.size());
    for (const Facet& facet : facets) {
      all.insert(all.end(),
                 {welds_[facet.corners.x], welds_[facet.corners.y], welds_[facet.corners.z]});
    }
    return all;
  }

  Facet facet_of(uvec3 welded) {
    const vec3 area = 0.5F * glm::cross(positions_[welded.y] - positions_[welded.x],
                                        positions_[welded.z] - positions_[welded.x]);
    const vec3 normal = unit_normal(area);
    const auto likeness = [&](uint corner) {
      return glm::dot(scenery_.corners[corner].normal, normal);
    };
    Facet facet{.finish = finishes_[members_[welded.x].front()]};
    for (int slot = 0; slot < 3; ++slot) {
      uint corner = *std::ranges::max_element(members_[welded[slot]], {}, likeness);
      // Neither the normal of a narrow bevel, nor that of the face beyond it, may spread over the
      // face that has swallowed it.
      const bool has_spread =
          likeness(corner) < 0.85F && glm::length(area) > 1.5F * largest_areas_[corner];
      const bool has_turned = likeness(corner) < least_likenesses_[corner] - 0.3F;
      if ((has_spread || has_turned) && !scenery_.finishes[facet.finish].is_cut_out) {
        Corner flat = scenery_.corners[corner];
        flat.normal = normal;
        corner = static_cast<uint>(scenery_.corners.size());
        scenery_.corners.push_back(flat);
      }
      facet.corners[slot] = corner;
    }
    return facet;
  }

 private:
  Scenery& scenery_;
  std::vector<uint> finishes_;           ///< Of each corner.
  std::vector<float> largest_areas_;     ///< Of the facets that each corner is in.
  std::vector<float> least_likenesses_;  ///< Of its normal to theirs.
  std::vector<uint> welds_;              ///< For each corner, its place among the positions.
  std::vector<vec3> positions_;
  std::vector<std::vector<uint>> members_;
};

/// Simplifies a scenery of one level, toward `share` of its facets. Cut-outs keep their outlines,
/// and so their area. Gives how far it has strayed.
float simplify_scenery(Scenery& scenery, float tolerance, double share, Kept kept) {
  CornerWeld weld(scenery);
  std::vector<Facet>& facets = scenery.levels.front().facets;
  const auto cards = std::ranges::stable_partition(
      facets, [&](const Facet& facet) { return !scenery.finishes[facet.finish].is_cut_out; });
  const std::array<std::vector<uint>, 2> groups{weld.indices({facets.begin(), cards.begin()}),
                                                weld.indices(cards)};
  facets.clear();
  float error = 0.0F;
  for (const std::vector<uint>& group : groups) {
    const auto fewest = static_cast<std::size_t>(share * static_cast<double>(group.size()) / 3.0);
    const bool keeps_outlines = &group == &groups.back() && kept == Kept::seams;
    const Simplified result = simplified(weld.positions(), group, tolerance / worst_from_mean,
                                         fewest, keeps_outlines ? Kept::outlines : kept);
    for (std::size_t at = 0; at < result.indices.size(); at += 3) {
      facets.push_back(
          weld.facet_of({result.indices[at], result.indices[at + 1], result.indices[at + 2]}));
    }
    error = std::max(error, result.error * worst_from_mean);
  }
  drop_idle_corners(scenery);
  return error;
}

/// Of the islands to which `growth_of(size, is_cut_out)` gives g, keeps one in g^2 and makes it g
/// times as large. Gives the size of the largest that it changes.
template <typename GrowthOf>
float thin_islands(Scenery& scenery, const GrowthOf& growth_of) {
  const std::vector<uint> islands = islands_of(scenery);
  std::vector<Bounds> bounds(islands.size());
  for (std::size_t corner = 0; corner < islands.size(); ++corner) {
    bounds[islands[corner]].include(scenery.corners[corner].position);
  }
  std::vector<float> growths(islands.size(), -1.0F);  // 0 for one that goes.
  std::vector<Facet>& facets = scenery.levels.front().facets;
  float owed = 0.999F;
  float largest = 0.0F;
  for (const Facet& facet : facets) {
    const uint island = islands[facet.corners.x];
    if (growths[island] < 0.0F) {
      const float size = glm::length(bounds[island].size());
      const float growth = growths[island] =
          growth_of(size, scenery.finishes[facet.finish].is_cut_out);
      if (growth > 1.0F) {
        owed += 1.0F / (growth * growth);
        growths[island] = owed >= 1.0F ? growth : 0.0F;
        owed = glm::fract(owed);
        largest = std::max(largest, size * growth);
      }
    }
  }
  for (std::size_t corner = 0; corner < islands.size(); ++corner) {
    if (const float growth = growths[islands[corner]]; growth > 1.0F) {
      vec3& position = scenery.corners[corner].position;
      position = glm::mix(bounds[islands[corner]].centre(), position, growth);
    }
  }
  std::erase_if(facets,
                [&](const Facet& facet) { return growths[islands[facet.corners.x]] == 0.0F; });
  drop_idle_corners(scenery);
  return largest;
}

/// By ever rougher means, until it has no more than `most_finest_facets`.
void fit_to_limit(Scenery& scenery, float span) {
  const auto share = [&] {
    return most_finest_facets / static_cast<double>(facets_of_first(scenery));
  };
  if (share() < 1.0) {
    simplify_scenery(scenery, span / 100.0F, 0.99 * share(), Kept::seams);
  }
  for (int round = 0; round < 4 && share() < 1.0; ++round) {
    const auto growth = static_cast<float>(1.05 / std::sqrt(share()));
    thin_islands(scenery, [&](float size, bool is_cut_out) {
      return size < span / (is_cut_out ? 8.0F : 50.0F) ? growth : 1.0F;
    });
  }
  if (share() < 1.0) {
    simplify_scenery(scenery, span, share(), Kept::nothing);
  }
}

Scenery coarsened(Scenery scenery, float tolerance) {
  const float thinned = thin_islands(scenery, [&](float size, bool /*is_cut_out*/) {
    return size < 0.5F * tolerance ? std::min(tolerance / std::max(size, 1e-9F), 4.0F) : 1.0F;
  });
  const float strayed = simplify_scenery(scenery, tolerance, 0.0, Kept::seams);
  // Its shading is coarser too, even where its shape is exact.
  scenery.levels.front().error = std::max({thinned, strayed, 0.5F * tolerance});
  return scenery;
}

/// The first is the scenery itself. Each has one level, and far fewer facets than the one before.
std::vector<Scenery> ever_coarser(Scenery finest, float span) {
  const auto is_far_fewer = [](const Scenery& fewer, const Scenery& more) {
    return 4 * facets_of_first(fewer) < 3 * facets_of_first(more);
  };
  std::vector<Scenery> chain;
  for (const float share : level_tolerances) {
    Scenery level = coarsened(finest, share * span);
    if (!is_far_fewer(level, finest)) {
      break;
    }
    if (chain.empty() ? facets_of_first(level) > 0 : is_far_fewer(chain.back(), level)) {
      chain.push_back(std::move(level));
    }
  }
  chain.push_back(std::move(finest));
  std::ranges::reverse(chain);
  return chain;
}

void weather_corners(Scenery& scenery, std::span<const float> weathering) {
  std::vector<float> amounts(scenery.corners.size());
  for (const Facet& facet : scenery.levels.front().facets) {
    for (int slot = 0; slot < 3; ++slot) {
      amounts[facet.corners[slot]] = weathering[facet.finish];
    }
  }
  for (std::size_t index = 0; index < amounts.size(); ++index) {
    Corner& corner = scenery.corners[index];
    if (amounts[index] > 0.0F) {
      const float blotch = solid_clouds(Dice{3}, corner.position * vec3(0.8F, 0.45F, 0.8F), 2);
      const float damp = saturate(1.0F - corner.position.y / (1.2F + 0.7F * blotch));
      const float moss = saturate(corner.normal.y) *
                         saturate(2.0F * solid_clouds(Dice{4}, 0.7F * corner.position, 2));
      const vec3 worn = vec3(0.72F + 0.4F * blotch) * (1.0F - damp * vec3(0.52F, 0.47F, 0.62F)) *
                        (1.0F - moss * vec3(0.25F, 0.08F, 0.6F));
      corner.color *= glm::mix(vec3(1.0F), glm::clamp(worn, 0.0F, 1.0F), amounts[index]);
    }
  }
}

}  // namespace

// Each level has corners of its own, so that all are shaded alike however coarse they are.
Scenery with_levels(Scenery scenery, std::span<const float> weathering) {
  drop_idle_corners(scenery);
  const float span = drum_round(scenery).span();
  fit_to_limit(scenery, span);
  Scenery whole{.name = scenery.name, .finishes = scenery.finishes};
  std::vector<Scenery> chain = ever_coarser(std::move(scenery), span);
  const SkyGauge gauge(chain.back(), chain.back().levels.front());

  std::size_t total = 0;
  for (Scenery& level : chain) {
    const float least_side = std::max(std::clamp(finest_shade, span / 40.0F, span / 12.0F),
                                      30.0F * level.levels.front().error);
    subdivide_for_shade(level, gauge, least_side * least_side, weathering);
    total += facets_of_first(level);
  }
  for (Scenery& level : chain) {
    if (&level != &chain.front() && total > most_facets) {
      total -= facets_of_first(level);
      continue;
    }
    bake_openness(level, gauge);
    if (!weathering.empty()) {
      weather_corners(level, weathering);
    }
    for (Facet& facet : whole.levels.emplace_back(std::move(level.levels.front())).facets) {
      facet.corners += static_cast<uint>(whole.corners.size());
    }
    whole.corners.insert(whole.corners.end(), level.corners.begin(), level.corners.end());
  }
  return whole;
}

Bounds bounds_of(std::span<const Corner> corners) {
  Bounds bounds;
  for (const Corner& corner : corners) {
    bounds.include(corner.position);
  }
  return bounds;
}

}  // namespace cantrip::models
