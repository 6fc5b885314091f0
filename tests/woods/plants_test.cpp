// The plants that `tree` and `foliage` parts grow.

#include "kits/models/plants/plants.hpp"

#include <gtest/gtest.h>

#include "core/dice.hpp"
#include "kits/models/texels.hpp"

namespace cantrip::models::plants {
namespace {

constexpr std::array plant_heights{22.0F, 24.0F, 18.0F, 17.0F, 12.0F, 2.2F, 0.8F};

/// One of each species, in their order.
const std::vector<Scenery>& usual_plants() {
  static const std::vector<Scenery> grown = [] {
    std::vector<Scenery> all(plant_heights.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
      all[index] = grow(TreePlan{.species = static_cast<TreeSpecies>(index)});
    }
    return all;
  }();
  return grown;
}

const Scenery& usual(TreeSpecies species) {
  return usual_plants().at(static_cast<std::size_t>(species));
}

std::vector<uvec3> facets_where(const Scenery& plant, const DetailLevel& level, bool are_leaves) {
  std::vector<uvec3> found;
  for (const Facet& facet : level.facets) {
    if ((plant.finishes.at(facet.finish).translucency > 0.0F) == are_leaves) {
      found.push_back(facet.corners);
    }
  }
  return found;
}

mat3 points_of(const Scenery& plant, uvec3 facet) {
  return {plant.corners.at(facet.x).position, plant.corners.at(facet.y).position,
          plant.corners.at(facet.z).position};
}

/// Toward its front, and as long as its area.
vec3 area_of(const mat3& points) {
  return 0.5F * glm::cross(points[1] - points[0], points[2] - points[0]);
}

float range_to_triangle(vec3 point, const mat3& points) {
  const vec3 front = area_of(points);
  float range = infinity;
  bool is_over = glm::length(front) > 1e-9F;
  for (int edge = 0; edge < 3; ++edge) {
    const vec3 line = points[(edge + 1) % 3] - points[edge];
    const vec3 offset = point - points[edge];
    const float share = saturate(glm::dot(offset, line) / (glm::dot(line, line) + 1e-20F));
    range = std::min(range, glm::distance(offset, share * line));
    is_over = is_over && glm::dot(glm::cross(line, offset), front) >= 0.0F;
  }
  return is_over ? std::abs(glm::dot(point - points[0], glm::normalize(front))) : range;
}

Bounds box_round(const Scenery& plant) {
  Bounds box;
  for (const Corner& corner : plant.corners) {
    box.include(corner.position);
  }
  return box;
}

/// Of its shape and its colours.
uint fingerprint_of(const Scenery& plant) {
  uint sum = 0;
  const auto add = [&](vec3 values) {
    const uvec3 bits = glm::floatBitsToUint(values);
    sum = hash(hash(hash(sum, bits.x), bits.y), bits.z);
  };
  for (const Corner& corner : plant.corners) {
    add(corner.position);
  }
  for (const Finish& finish : plant.finishes) {
    add(finish.color);
  }
  return sum;
}

/// Sets a field to a share of its range. A choice is left alone.
void set_share(void* plan, const Field& field, float share) {
  void* const member = static_cast<char*>(plan) + field.offset;
  const double value = glm::mix(field.min, field.max, static_cast<double>(share));
  if (field.type == FieldType::number) {
    *static_cast<float*>(member) = static_cast<float>(value);
  } else if (field.type == FieldType::integer) {
    *static_cast<int*>(member) = static_cast<int>(value);
  } else if (field.type == FieldType::vector3) {
    *static_cast<vec3*>(member) = vec3(static_cast<float>(value));
  } else if (field.type == FieldType::color) {
    static_cast<Color*>(member)->rgba.r = share;
  }
}

template <typename Plan>
void expect_each_key_to_matter(const Plan& plan) {
  const uint first = fingerprint_of(grow(plan));
  EXPECT_EQ(fingerprint_of(grow(plan)), first);
  for (const Field& field : schema_of<Plan>().fields()) {
    if (field.type != FieldType::choice && field.applies(&plan)) {
      Plan other = plan;
      set_share(&other, field, 0.55F);
      EXPECT_NE(fingerprint_of(grow(other)), first) << field.name;
    }
  }
}

TEST(Plants, EachIsAsHighAsItsPlanAndRootedUnderItsOrigin) {
  for (std::size_t index = 0; index < plant_heights.size(); ++index) {
    const Scenery& plant = usual_plants()[index];
    const Bounds box = box_round(plant);
    EXPECT_NEAR(box.max.y, plant_heights[index], 0.02F) << plant.name;
    if (plant_heights[index] > 3.0F) {
      EXPECT_LE(box.min.y, -0.599F) << plant.name;
    }
  }
  const Scenery leaning = grow(TreePlan{.species = TreeSpecies::spruce, .height = 3, .lean = 20});
  const vec3 top = std::ranges::max(leaning.corners, {}, [](const Corner& corner) {
                     return corner.position.y;
                   }).position;
  EXPECT_NEAR(top.y, 3.0F, 0.01F);
  EXPECT_NEAR(top.x, 3.0F * std::tan(glm::radians(20.0F)), 0.1F);
}

TEST(Plants, LevelsKeepEveryLeafAndStayWithinTheirBudgets) {
  for (const Scenery& plant : usual_plants()) {
    const std::vector<uvec3> leaves = facets_where(plant, plant.levels.front(), true);
    EXPECT_GT(leaves.size(), 400U) << plant.name;
    for (const DetailLevel& level : plant.levels) {
      EXPECT_TRUE(facets_where(plant, level, true) == leaves) << plant.name;
    }
    EXPECT_TRUE(std::ranges::is_sorted(plant.levels, {}, &DetailLevel::error)) << plant.name;
    EXPECT_LE(plant.levels.front().facets.size(), 40'000U) << plant.name;
    EXPECT_LE(plant.levels.back().facets.size(), 9'000U) << plant.name;
  }
}

TEST(Plants, ADeadTreesLevelsStrayByNoMoreThanTheirErrorsAndNotFarLess) {
  const Scenery snag = grow(TreePlan{.species = TreeSpecies::pine, .leafiness = 0.0F});
  EXPECT_TRUE(facets_where(snag, snag.levels.front(), true).empty());
  const std::vector<Facet>& finest = snag.levels.front().facets;
  for (const DetailLevel& level : std::span(snag.levels).subspan(1)) {
    float worst = 0.0F;
    for (std::size_t index = 0; index < finest.size(); index += finest.size() / 60) {
      const vec3 point = snag.corners[finest[index].corners.x].position;
      float range = infinity;
      for (const Facet& facet : level.facets) {
        range = std::min(range, range_to_triangle(point, points_of(snag, facet.corners)));
      }
      worst = std::max(worst, range);
    }
    EXPECT_LE(worst, level.error);
    EXPECT_GT(worst, 0.15F * level.error);
  }
}

TEST(Plants, BarkFacesTheWayThatItsNormalsPoint) {
  const Scenery& oak = usual(TreeSpecies::oak);
  for (const DetailLevel& level : oak.levels) {
    float area = 0.0F;
    float agreeing = 0.0F;
    float volume = 0.0F;
    for (const uvec3 facet : facets_where(oak, level, false)) {
      const mat3 points = points_of(oak, facet);
      const vec3 front = area_of(points);
      area += glm::length(front);
      agreeing += glm::dot(front, oak.corners[facet.x].normal);
      volume += glm::dot(front, points[0]) / 3.0F;
    }
    EXPECT_GT(agreeing, 0.65F * area);  // A tube of three sides would have a half.
    EXPECT_GT(volume, 0.0F);
  }
}

TEST(Plants, TheWindStretchesNoLimbAndLeavesTheFootStill) {
  for (const Scenery& plant : usual_plants()) {
    // The furthest apart that two swings of one frequency ever are.
    const auto swing = [&](uint index) {
      const Corner& corner = plant.corners[index];
      return corner.sway * vec2(std::cos(tau * corner.phase), std::sin(tau * corner.phase));
    };
    float strain = 0.0F;
    float furthest = 0.0F;
    for (const Facet& facet : plant.levels.front().facets) {
      const mat3 points = points_of(plant, facet.corners);
      strain = std::max(strain, glm::distance(swing(facet.corners.x), swing(facet.corners.z)) /
                                    (glm::distance(points[0], points[2]) + 0.01F));
      furthest = std::max(furthest, glm::length(swing(facet.corners.x)));
    }
    EXPECT_LT(strain, 0.25F) << plant.name;
    EXPECT_GT(furthest, 0.02F) << plant.name;
    const auto lowest = [](const Corner& corner) { return corner.position.y; };
    EXPECT_EQ(std::ranges::min(plant.corners, {}, lowest).sway, 0.0F) << plant.name;
  }
}

TEST(Plants, AClumpIsDarkWithinAndItsNormalsPointOut) {
  const Scenery clump = grow(FoliagePlan{.size = vec3(4.0F), .count = 1200});
  EXPECT_EQ(clump.levels.at(0).facets.size(), 2400U);
  const Bounds box = box_round(clump);
  EXPECT_NEAR(box.size().x, 4.0F, 0.6F);
  vec2 inner{0.0F};  // A sum of openness, and a count.
  vec2 outer{0.0F};
  float outward = 0.0F;
  for (const Corner& corner : clump.corners) {
    const float range = glm::length(corner.position);
    inner += range < 1.0F ? vec2(corner.openness, 1.0F) : vec2(0.0F);
    outer += range > 1.9F ? vec2(corner.openness, 1.0F) : vec2(0.0F);
    outward += glm::dot(corner.normal, corner.position) / range;
  }
  EXPECT_LT(inner.x / inner.y, 0.5F);
  EXPECT_GT(outer.x / outer.y, 0.85F);
  EXPECT_GT(outward / static_cast<float>(clump.corners.size()), 0.8F);
}

TEST(Plants, LeavesHaveRealAlbedosAndCoverAsMuchInEachMip) {
  for (const Scenery& plant : usual_plants()) {
    const Finish& leaf = plant.finishes.at(plant.levels[0].facets[0].finish);
    const std::vector<Bitmap>& mips = leaf.color_map->mips;
    const vec3 mean = leaf.color * linear_of(mips.back().pixels[0]);
    EXPECT_NEAR(luminance(mean), 0.11F, 0.07F) << plant.name;

    const auto sampled_coverage = [](const Bitmap& mip) {
      float solid = 0.0F;
      for (uint index = 0; index < 2500; ++index) {
        const vec2 uv = (vec2(uvec2(index % 50, index / 50)) + 0.5F) / 50.0F;
        solid += sample_repeating(mip, uv).a >= 0.5F ? 1.0F : 0.0F;
      }
      return solid / 2500.0F;
    };
    const float coverage = sampled_coverage(mips.front());
    for (const Bitmap& mip : std::span(mips).subspan(1)) {
      EXPECT_GT(sampled_coverage(mip), coverage - 0.04F) << plant.name << mip.size.x;
    }
  }
}

TEST(Plants, APlanAlwaysGivesOnePlantAndEachOfItsKeysChangesThat) {
  expect_each_key_to_matter(TreePlan{.species = TreeSpecies::birch, .height = 3.0F});
  expect_each_key_to_matter(TreePlan{.species = TreeSpecies::fern});
  expect_each_key_to_matter(FoliagePlan{.leaf = LeafKind::birch});
}

TEST(Plants, PlansAtTheEndsOfTheirRangesAreSound) {
  for (uint trial = 0; trial < 14; ++trial) {
    TreePlan plan{.species = static_cast<TreeSpecies>(trial % plant_heights.size())};
    for (const Field& field : schema_of<TreePlan>().fields()) {
      set_share(&plan, field, std::round(Dice{trial}.roll(field.offset)));
    }
    const Scenery plant = grow(plan);
    std::size_t facets = 0;
    for (const DetailLevel& level : plant.levels) {
      EXPECT_FALSE(level.facets.empty()) << trial;
      facets += level.facets.size();
    }
    EXPECT_LE(facets, most_facets) << trial;
    EXPECT_TRUE(std::ranges::all_of(plant.corners, [](const Corner& corner) {
      const float sum = corner.position.x + corner.position.y + corner.uv.y + corner.phase;
      return std::isfinite(sum) && std::abs(glm::length(corner.normal) - 1.0F) < 1e-3F &&
             corner.openness <= 1.0F && corner.sway <= most_sway &&
             corner.flutter <= most_flutter && glm::all(glm::lessThanEqual(corner.color, vec3(1)));
    })) << trial;
  }
}

}  // namespace
}  // namespace cantrip::models::plants
