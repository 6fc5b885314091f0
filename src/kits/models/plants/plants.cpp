// From a plan to a model: a species grows it, and here it is sized, shaded and made into levels.

#include "kits/models/plants/plants.hpp"

#include <utility>

#include "kits/models/plants/cards.hpp"
#include "kits/models/plants/leaf_shade.hpp"
#include "kits/models/plants/tubes.hpp"

namespace cantrip::models::plants {
namespace {

/// So that a trunk on a slope shows no end.
constexpr float root_depth = 0.6F;

struct Breed {
  const char* name;
  Growth (*grow)(const Sowing&);
  float usual_height;
};

constexpr std::array<Breed, 7> breeds{{{"pine", grow_pine, 22.0F},
                                       {"spruce", grow_spruce, 24.0F},
                                       {"oak", grow_oak, 18.0F},
                                       {"birch", grow_birch, 17.0F},
                                       {"palm", grow_palm, 12.0F},
                                       {"bush", grow_bush, 2.2F},
                                       {"fern", grow_fern, 0.8F}}};

/// Lengths are in shares of a plant's height. They are relaxed if there would be too many facets.
struct LevelAim {
  float tolerance;
  float thinnest;
  std::size_t facets;
};

constexpr std::array<LevelAim, most_levels> level_aims{{{0.00022F, 0.0F, 40'000},
                                                        {0.0005F, 0.001F, 24'000},
                                                        {0.001F, 0.002F, 14'000},
                                                        {0.0021F, 0.004F, 9'000}}};

/// Makes it so high, and leans it: most at its foot, since its top has grown back toward the light.
void fit(Growth& growth, float height, float lean) {
  float top = 0.0F;
  for (const WoodNode& node : growth.skeleton.nodes) {
    top = std::max(top, node.position.y);
  }
  for (const LeafCorner& corner : growth.leaf_corners) {
    top = std::max(top, corner.position.y);
  }
  const float scale = height / top;
  const float slope = std::tan(glm::radians(lean));
  const auto fitted = [&](vec3 position) {
    const float aside = slope * position.y * (1.3F - 0.3F * position.y / top);
    return scale * (position + aside * side_axis);
  };
  for (WoodNode& node : growth.skeleton.nodes) {
    node.heading = unit_or_up(fitted(node.position + node.heading) - fitted(node.position));
    node.position = fitted(node.position);
    node.radius *= scale;
    node.overhang *= scale;
  }
  for (LeafCorner& corner : growth.leaf_corners) {
    corner.position = fitted(corner.position);
    corner.flutter *= scale;
  }
  growth.skeleton.nodes.front().position.y = -std::min(root_depth, 0.2F * height);
}

/// Levels of wood, with every leaf still to come.
void add_wood(Scenery& plant, const Growth& growth, const TreePlan& plan, float height) {
  const Bark& bark = bark_of(growth.bark);
  plant.finishes.push_back({.color = plan.bark_tint.rgb(),
                            .roughness = 0.85F,
                            .color_map = bark.swatches.color,
                            .relief_map = bark.swatches.relief});

  float finest_error = 0.0F;
  for (const LevelAim& aim : level_aims) {
    // Twigs may go only as far as there are leaves to hide that.
    TubeDetail detail{aim.tolerance * height, aim.thinnest * height * plan.leafiness};
    const std::size_t corners = plant.corners.size();
    DetailLevel level = add_tubes(plant, growth, detail);
    for (int tries = 0; tries < 3 && level.facets.size() + growth.leaf_facets.size() > aim.facets;
         ++tries) {
      plant.corners.resize(corners);
      detail = {1.35F * detail.tolerance, 1.35F * detail.thinnest};
      level = add_tubes(plant, growth, detail);
    }
    if (plant.levels.empty()) {
      finest_error = std::exchange(level.error, 0.0F);
    } else {
      level.error = std::max(level.error + finest_error, plant.levels.back().error);
    }
    plant.levels.push_back(std::move(level));
  }
}

/// The same in every level, and first in each, since they hide most.
void add_leaves(Scenery& plant, const Growth& growth, LeafShade& shade, Color tint) {
  const auto first = static_cast<uint>(plant.corners.size());
  for (const LeafCorner& leaf : growth.leaf_corners) {
    const SkyShare sky = shade.at(leaf.position);
    const vec3 normal = unit_or_up(leaf.normal + 1.6F * sky.toward / (sky.mean + 0.05F));
    const WoodNode& node = growth.skeleton.nodes[leaf.node];
    plant.corners.push_back({.position = leaf.position,
                             .normal = normal,
                             .uv = leaf.uv,
                             .color = leaf.color,
                             .openness = sky.openness(normal),
                             .sway = sway_of(growth, node),
                             .phase = node.phase,
                             .flutter = std::min(leaf.flutter, most_flutter)});
  }
  std::vector<Facet> facets;
  for (const bool turned : {false, true}) {
    const std::size_t before = facets.size();
    for (const LeafFacet& facet : growth.leaf_facets) {
      if (facet.has_turned == turned) {
        facets.push_back({first + facet.corners, static_cast<uint>(plant.finishes.size())});
      }
    }
    if (facets.size() > before) {
      plant.finishes.emplace_back(turned ? growth.turned : growth.green).color *= tint.rgb();
    }
  }
  for (DetailLevel& level : plant.levels) {
    level.facets.insert(level.facets.begin(), facets.begin(), facets.end());
  }
}

Scenery grow_tree(const TreePlan& plan) {
  const Breed& breed = breeds.at(static_cast<std::size_t>(plan.species));
  const float height = plan.height > 0.0F ? plan.height : breed.usual_height;
  Growth growth =
      breed.grow({.plan = plan,
                  .dice = Dice{hash_name(breed.name)}.of(static_cast<uint>(plan.seed)),
                  .height = breed.usual_height,
                  .coarseness = std::clamp(std::sqrt(breed.usual_height / height), 1.0F, 2.4F)});
  fit(growth, height, plan.lean);

  Scenery plant{.name = breed.name, .flex = growth.flex};
  if (growth.skeleton.nodes.front().radius > 0.0F) {
    add_wood(plant, growth, plan, height);
  } else {
    plant.levels.emplace_back();
  }
  LeafShade shade(growth);
  for (Corner& corner : plant.corners) {
    corner.openness = shade.at(corner.position).openness(corner.normal);
  }
  add_leaves(plant, growth, shade, plan.leaf_tint);
  return plant;
}

Scenery grow_clump(const FoliagePlan& plan) {
  const Dice dice = Dice{hash_name("foliage")}.of(static_cast<uint>(plan.seed));
  LeafHabit habit = habit_of(plan.leaf);
  habit.length = plan.twig_length;

  // It swings as one, as if on the end of a bough of its own size.
  Growth growth;
  growth.skeleton.nodes.push_back(
      {.overhang = 0.5F * glm::length(plan.size), .phase = dice.roll(1)});
  choose_leaves(growth, plan.leaf, plan.autumn);
  const LeafClump clump{.radii =
                            glm::max(0.5F * plan.size - 0.25F * habit.length, 0.1F * plan.size)};
  const std::vector<LeafCard> cards = cards_of(clump, habit, plan.count, plan.autumn, dice);
  for (uint index = 0; index < cards.size(); ++index) {
    LeafCard card = cards[index];
    card.has_turned = dice.of(index).roll(50) < plan.autumn;
    add_card(growth, plan.leaf, card, dice.of(index));
  }

  Scenery foliage{.name = "foliage", .levels = std::vector<DetailLevel>(1)};
  LeafShade shade(growth);
  add_leaves(foliage, growth, shade, plan.leaf_tint);
  return foliage;
}

}  // namespace
}  // namespace cantrip::models::plants

namespace cantrip::models {

Scenery grow(const TreePlan& plan) {
  return plants::grow_tree(plan);
}

Scenery grow(const FoliagePlan& plan) {
  return plants::grow_clump(plan);
}

}  // namespace cantrip::models
