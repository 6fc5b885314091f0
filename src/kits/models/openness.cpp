// Gathering from depth maps is after Pharr and Green, "Ambient Occlusion" (GPU Gems, 2004).
// Averaging over facets is after Kavan et al., "Least Squares Vertex Baking" (2011).
#include "kits/models/openness.hpp"

#include <array>
#include <unordered_map>
#include <unordered_set>

#include "assets/mesh_tools.hpp"
#include "core/parallel.hpp"
#include "kits/models/levels.hpp"
#include "kits/models/topology.hpp"

namespace cantrip::models {
namespace {

constexpr uint gauge_axes = 32;
constexpr int gauge_side = 160;

/// What the darkest nook still gets, by way of what surrounds it.
constexpr float bounced_share = 0.18F;

/// Openness that varies by less than this across a facet is left to its corners.
constexpr float even_shade = 0.12F;

/// In one level.
constexpr std::size_t most_split_edges = 5000;

bool is_hole_in(const Swatch& swatch, vec2 uv) {
  constexpr std::size_t mips_of_64_texels = 7;
  const Bitmap& mip =
      swatch.mips[swatch.mips.size() - std::min(swatch.mips.size(), mips_of_64_texels)];
  const uvec2 texel = uvec2(glm::fract(uv) * vec2(mip.size)) % mip.size;
  return mip.at(texel.x, texel.y).a < 128;
}

/// Calls `visit(x, y, weights)` for each texel whose centre is in a triangle.
template <typename Visit>
void scan_triangle(const std::array<vec3, 3>& points, const Visit& visit) {
  const auto& [a, b, c] = points;
  const ivec2 low = glm::max(ivec2(vec2(glm::min(glm::min(a, b), c)) + 0.5F), 0);
  const ivec2 high = glm::min(ivec2(vec2(glm::max(glm::max(a, b), c)) + 0.5F), gauge_side);
  const float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  if (low.x >= high.x || low.y >= high.y || std::abs(area) < 1e-6F) {
    return;
  }
  const vec3 per_x = vec3(b.y - c.y, c.y - a.y, a.y - b.y) / area;
  const vec3 per_y = vec3(c.x - b.x, a.x - c.x, b.x - a.x) / area;
  const vec2 start = vec2(low) + 0.5F - vec2(a);
  vec3 row = vec3(1, 0, 0) + start.x * per_x + start.y * per_y;
  for (int y = low.y; y < high.y; ++y, row += per_y) {
    vec3 weights = row;
    bool has_entered = false;
    for (int x = low.x; x < high.x; ++x, weights += per_x) {
      if (std::min(std::min(weights.x, weights.y), weights.z) >= 0.0F) {
        visit(x, y, weights);
        has_entered = true;
      } else if (has_entered) {
        break;
      }
    }
  }
}

std::optional<float> openness_on(const Scenery& scenery, const Facet& facet, vec3 weights,
                                 const SkyGauge& gauge) {
  vec3 point{0.0F};
  vec3 normal{0.0F};
  for (int slot = 0; slot < 3; ++slot) {
    point += weights[slot] * scenery.corners[facet.corners[slot]].position;
    normal += weights[slot] * scenery.corners[facet.corners[slot]].normal;
  }
  const Finish& finish = scenery.finishes[facet.finish];
  if (finish.translucency > 0.0F) {
    return gauge.overhead(point);
  }
  normal = unit_normal(normal);
  const std::optional<float> front = gauge.facing(point, normal);
  return finish.is_two_sided ? std::max(front, gauge.facing(point, -normal)) : front;
}

/// The weights of a point that is `share` of the way from a facet's middle to one corner.
vec3 toward_corner(int slot, float share) {
  return glm::mix(vec3(1.0F / 3.0F), mat3(1.0F)[slot], share);
}

bool is_unevenly_shaded(const Scenery& scenery, const Facet& facet, const SkyGauge& gauge) {
  float least = 1.0F;
  float most = 0.0F;
  for (int sample = 0; sample < 4; ++sample) {
    const vec3 weights = toward_corner(sample % 3, sample < 3 ? 0.85F : 0.0F);
    const float open = openness_on(scenery, facet, weights, gauge).value_or(0.0F);
    least = std::min(least, open);
    most = std::max(most, open);
  }
  return most - least > even_shade;
}

/// Splits marked edges in every facet that has them, whatever its finish, so that no crack opens.
class EdgeSplitter {
 public:
  explicit EdgeSplitter(Scenery& scenery) : scenery_(scenery) {}

  std::size_t marks() const { return marked_.size(); }

  void mark_longest(const Facet& facet) {
    marked_.insert(key_of(facet, *longest_edge(facet, false)));
    for (int slot = 0; slot < 3; ++slot) {
      marked_ends_.insert(point_key(end_of(facet, slot)));
    }
  }

  /// Gives the facets that are new. They come last in the level.
  std::span<const Facet> split() {
    std::vector<bool> is_end(scenery_.corners.size());
    for (std::size_t corner = 0; corner < is_end.size(); ++corner) {
      is_end[corner] = marked_ends_.contains(point_key(scenery_.corners[corner].position));
    }
    std::vector<Facet>& facets = scenery_.levels.front().facets;
    std::vector<Facet> halves;
    std::erase_if(facets, [&](const Facet& facet) {
      const bool is_split =
          (is_end[facet.corners.x] || is_end[facet.corners.y]) && longest_edge(facet, true);
      if (is_split) {
        halve(facet, halves);
      }
      return is_split;
    });
    facets.insert(facets.end(), halves.begin(), halves.end());
    return std::span(facets).last(halves.size());
  }

 private:
  vec3 end_of(const Facet& facet, int slot) const {
    return scenery_.corners[facet.corners[slot % 3]].position;
  }

  std::uint64_t key_of(const Facet& facet, int edge) const {
    return point_key(end_of(facet, edge)) + point_key(end_of(facet, edge + 1));
  }

  std::optional<int> longest_edge(const Facet& facet, bool must_be_marked) const {
    std::optional<int> longest;
    float most = 0.0F;
    for (int edge = 0; edge < 3; ++edge) {
      const float length = glm::distance(end_of(facet, edge), end_of(facet, edge + 1));
      if (length > most && (!must_be_marked || marked_.contains(key_of(facet, edge)))) {
        longest = edge;
        most = length;
      }
    }
    return longest;
  }

  uint middle_of(uint first, uint second) {
    const std::uint64_t pair =
        std::uint64_t{std::min(first, second)} << 32U | std::max(first, second);
    const auto [place, is_new] =
        middles_.try_emplace(pair, static_cast<uint>(scenery_.corners.size()));
    if (is_new) {
      const Corner a = scenery_.corners[first];
      const Corner b = scenery_.corners[second];
      scenery_.corners.push_back({0.5F * (a.position + b.position),
                                  unit_normal(a.normal + b.normal), 0.5F * (a.uv + b.uv),
                                  0.5F * (a.color + b.color)});
    }
    return place->second;
  }

  void halve(const Facet& facet, std::vector<Facet>& out, int edges_left = 3) {
    const std::optional<int> edge = edges_left > 0 ? longest_edge(facet, true) : std::nullopt;
    if (!edge) {
      out.push_back(facet);
      return;
    }
    const uvec3 turned{facet.corners[*edge], facet.corners[(*edge + 1) % 3],
                       facet.corners[(*edge + 2) % 3]};
    const uint middle = middle_of(turned.x, turned.y);
    halve({{turned.x, middle, turned.z}, facet.finish}, out, edges_left - 1);
    halve({{middle, turned.y, turned.z}, facet.finish}, out, edges_left - 1);
  }

  Scenery& scenery_;
  std::unordered_set<std::uint64_t> marked_;
  std::unordered_set<std::uint64_t> marked_ends_;
  std::unordered_map<std::uint64_t, uint> middles_;
};

}  // namespace

SkyGauge::SkyGauge(const Scenery& scenery, const DetailLevel& occluders) : maps_(gauge_axes) {
  const Bounds bounds = bounds_of(scenery.corners);
  centre_ = bounds.centre();
  float radius = 1e-6F;
  for (const Corner& corner : scenery.corners) {
    radius = std::max(radius, glm::distance(corner.position, centre_));
  }
  texel_ = 2.0F * radius / (gauge_side - 6);
  if (-bounds.min.y < 0.9F * bounds.max.y) {
    ground_reach_ = std::min(0.6F * bounds.max.y, 2.0F);
  }
  for_each_in_parallel(gauge_axes, [&](std::size_t index) {
    constexpr float golden_angle = 2.399963F;
    const float height = (static_cast<float>(index) + 0.5F) / gauge_axes;
    const float angle = golden_angle * static_cast<float>(index);
    const vec3 across{std::cos(angle), 0.0F, -std::sin(angle)};
    DepthMap& map = maps_[index];
    map.axis = glm::cross(across, up_axis) * std::sqrt(1.0F - height * height) + up_axis * height;
    map.texels_from_model =
        glm::transpose(mat3(across, glm::cross(map.axis, across), map.axis)) / texel_;
    draw(map, scenery, occluders);
  });
}

vec3 SkyGauge::place_in(const DepthMap& map, vec3 point) const {
  return map.texels_from_model * (point - centre_) + 0.5F * gauge_side;
}

void SkyGauge::draw(DepthMap& map, const Scenery& scenery, const DetailLevel& level) const {
  map.depths.assign(std::size_t{gauge_side} * gauge_side, {infinity, -infinity});
  std::vector<vec3> places(scenery.corners.size());
  std::ranges::transform(scenery.corners, places.begin(),
                         [&](const Corner& corner) { return place_in(map, corner.position); });
  for (const Facet& facet : level.facets) {
    const uvec3 at = facet.corners;
    const Finish& finish = scenery.finishes[facet.finish];
    const Swatch* cut = finish.is_cut_out ? finish.color_map.get() : nullptr;
    const vec3 depths{places[at.x].z, places[at.y].z, places[at.z].z};
    scan_triangle({places[at.x], places[at.y], places[at.z]}, [&](int x, int y, vec3 weights) {
      if (cut != nullptr && is_hole_in(*cut, weights.x * scenery.corners[at.x].uv +
                                                 weights.y * scenery.corners[at.y].uv +
                                                 weights.z * scenery.corners[at.z].uv)) {
        return;
      }
      const float depth = glm::dot(weights, depths);
      vec2& ends = map.depths[y * gauge_side + x];
      ends = {std::min(ends.x, depth), std::max(ends.y, depth)};
    });
  }
}

bool SkyGauge::is_open(const DepthMap& map, vec3 point, bool is_forward, float slack) const {
  const vec3 place = place_in(map, point);
  const ivec2 texel = glm::clamp(ivec2(place), 0, gauge_side - 1);
  const vec2 ends = map.depths[texel.y * gauge_side + texel.x];
  return is_forward ? place.z + slack >= ends.y : place.z - slack <= ends.x;
}

std::optional<float> SkyGauge::facing(vec3 point, vec3 normal) const {
  // No texel's centre is further aside than this, so a flat surface never shades itself.
  const vec3 lifted = point + 0.8F * texel_ * normal;
  float whole = 0.0F;
  float open = 0.0F;
  for (const DepthMap& map : maps_) {
    const float cosine = glm::dot(map.axis, normal);
    whole += std::abs(cosine);
    if (is_open(map, lifted, cosine > 0.0F, 0.0F)) {
      const bool meets_ground = cosine < 0.0F && ground_reach_ > 0.0F;
      const float clear = meets_ground ? saturate(point.y / (map.axis.y * ground_reach_)) : 1.0F;
      open += std::abs(cosine) * (0.25F + 0.75F * clear);
    }
  }
  return open > 0.0F ? std::optional(open / whole) : std::nullopt;
}

float SkyGauge::overhead(vec3 point) const {
  const auto open = std::ranges::count_if(
      maps_, [&](const DepthMap& map) { return is_open(map, point, true, 2.0F); });
  return static_cast<float>(open) / gauge_axes;
}

void subdivide_for_shade(Scenery& scenery, const SkyGauge& gauge, float least_area,
                         std::span<const float> weathering) {
  std::span<const Facet> fresh = scenery.levels.front().facets;
  for (std::size_t splits = 0; !fresh.empty();) {
    EdgeSplitter splitter(scenery);
    for (const Facet& facet : fresh) {
      const float area = glm::length(facet_area(scenery, facet));
      const bool is_blotched = !weathering.empty() && weathering[facet.finish] > 0.0F;
      if (area > least_area && splits + splitter.marks() < most_split_edges &&
          ((is_blotched && area > 3.0F * least_area) ||
           is_unevenly_shaded(scenery, facet, gauge))) {
        splitter.mark_longest(facet);
      }
    }
    splits += splitter.marks();
    fresh = splitter.marks() > 0 ? splitter.split() : std::span<const Facet>();
  }
}

void bake_openness(Scenery& scenery, const SkyGauge& gauge) {
  // Corners that differ only in their textures are shaded as one.
  std::vector<std::uint64_t> keys(scenery.corners.size());
  std::ranges::transform(scenery.corners, keys.begin(), [](const Corner& corner) {
    return point_key(corner.position, point_key(glm::round(8.0F * corner.normal)));
  });
  const std::vector<uint> firsts = first_alike(keys);
  std::vector<vec2> sums(keys.size(), vec2(0.0F));  // Of weighted openness, and of weight.
  for (const Facet& facet : scenery.levels.front().facets) {
    const float area = glm::length(facet_area(scenery, facet)) / (gauge.grain() * gauge.grain());
    const int samples = area < 2.0F ? 1 : 3;
    for (int sample = 0; sample < samples; ++sample) {
      const vec3 weights = toward_corner(sample, samples == 1 ? 0.0F : 0.55F);
      if (const std::optional<float> open = openness_on(scenery, facet, weights, gauge)) {
        for (int slot = 0; slot < 3; ++slot) {
          sums[firsts[facet.corners[slot]]] +=
              vec2(*open, 1.0F) * area * weights[slot] * weights[slot];
        }
      }
    }
  }
  for (std::size_t corner = 0; corner < keys.size(); ++corner) {
    const vec2 sum = sums[firsts[corner]];
    scenery.corners[corner].openness =
        glm::mix(bounced_share, 1.0F, sum.y > 0.0F ? saturate(sum.x / sum.y) : 0.15F);
  }
}

}  // namespace cantrip::models
