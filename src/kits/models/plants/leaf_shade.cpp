#include "kits/models/plants/leaf_shade.hpp"

#include "kits/models/texels.hpp"

namespace cantrip::models::plants {
namespace {

/// Along a crown. One of few leaves has fewer.
constexpr float most_cells = 34.0F;

/// What leaves pass on to each other keeps the heart of a crown from being black.
constexpr float least_openness = 0.18F;

/// In opposite pairs, so that they have no direction of their own.
const std::array<vec3, 20> sky_directions = [] {
  std::array<vec3, 20> directions{};
  constexpr uint pairs = directions.size() / 2;
  for (uint pair = 0; pair < pairs; ++pair) {
    directions[pair] = direction_at(share_of(pair, pairs), spiral_bearing(pair));
    directions[pairs + pair] = -directions[pair];
  }
  return directions;
}();

float solid_share(const Finish& finish) {
  if (!finish.is_cut_out) {
    return 1.0F;
  }
  const Bitmap& mip = finish.color_map->mips.at(3);
  return coverage_of(mip, 3, {.side = mip.size.x});
}

}  // namespace

float SkyShare::openness(vec3 normal) const {
  return glm::mix(least_openness, 1.0F, saturate(mean + 2.0F * glm::dot(toward, normal)));
}

LeafShade::LeafShade(const Growth& growth) {
  Bounds box;
  box.include(vec3(0.0F));
  for (const LeafCorner& corner : growth.leaf_corners) {
    box.include(corner.position);
  }
  const vec3 extent = box.size();
  const float span =
      std::max(std::cbrt(extent.x * extent.y * extent.z), 0.4F * glm::length(extent));
  const auto leaves = static_cast<float>(growth.leaf_facets.size());
  cell_ = span / std::clamp(2.0F * std::cbrt(leaves), 8.0F, most_cells) + 1e-4F;
  origin_ = box.min - cell_;
  size_ = ivec3(extent / cell_) + 4;
  depths_.resize(index_of(size_ - 1) + 1);
  shares_.resize(depths_.size());

  // Leaves that face every way show half of their area to any one.
  const float density = 0.5F * solid_share(growth.green) / (cell_ * cell_);
  for (const LeafFacet& facet : growth.leaf_facets) {
    const auto at = [&](int corner) { return growth.leaf_corners[facet.corners[corner]].position; };
    const float area = 0.5F * glm::length(glm::cross(at(1) - at(0), at(2) - at(0)));
    round((at(0) + at(1) + at(2)) / 3.0F,
          [&](ivec3 point, float weight) { depths_[index_of(point)] += weight * area * density; });
  }
}

std::size_t LeafShade::index_of(ivec3 point) const {
  return (static_cast<std::size_t>(point.z) * size_.y + point.y) * size_.x + point.x;
}

template <typename Visit>
void LeafShade::round(vec3 position, const Visit& visit) const {
  const vec3 place = glm::clamp((position - origin_) / cell_, vec3(0.0F), vec3(size_) - 1.001F);
  const ivec3 low = place;
  const vec3 share = place - vec3(low);
  for (int corner = 0; corner < 8; ++corner) {
    const ivec3 step{corner & 1, corner >> 1 & 1, corner >> 2};
    const vec3 weights = glm::mix(1.0F - share, share, vec3(step));
    visit(low + step, weights.x * weights.y * weights.z);
  }
}

SkyShare LeafShade::trace(ivec3 point) const {
  constexpr float opaque = 4.0F;
  SkyShare sum;
  for (const vec3 direction : sky_directions) {
    float depth = 0.0F;
    float stride = 1.0F;
    for (float range = 1.0F; depth < opaque; range += stride, stride *= 1.12F) {
      constexpr int lift = 64;  // Truncation floors only what is positive.
      const ivec3 cell = ivec3(vec3(point + lift) + direction * range + 0.5F) - lift;
      if (std::min({cell.x, cell.y, cell.z}) < 0 || glm::any(glm::greaterThanEqual(cell, size_))) {
        break;
      }
      depth += stride * depths_[index_of(cell)];
    }
    const float light = std::exp(-depth) / static_cast<float>(sky_directions.size());
    sum.mean += light * (1.0F + 0.6F * direction.y);  // The sky is brighter than the ground.
    sum.toward += light * direction;
  }
  return sum;
}

SkyShare LeafShade::at(vec3 position) {
  SkyShare sum;
  round(position, [&](ivec3 point, float weight) {
    std::optional<SkyShare>& share = shares_[index_of(point)];
    if (!share) {
      share = trace(point);
    }
    sum.mean += weight * share->mean;
    sum.toward += weight * share->toward;
  });
  return sum;
}

}  // namespace cantrip::models::plants
