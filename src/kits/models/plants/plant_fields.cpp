#include "kits/models/plants/plants.hpp"

namespace cantrip::models {

Fields fields(Tag<TreePlan>) {
  const auto is_woody = [](const TreePlan& plan) { return plan.species != TreeSpecies::fern; };
  const auto has_boughs = [](const TreePlan& plan) { return plan.species <= TreeSpecies::birch; };
  const auto is_alive = [](const TreePlan& plan) { return plan.leafiness > 0.0F; };
  // A dead fern keeps its fronds.
  const auto has_leaves = [](const TreePlan& plan) {
    return plan.leafiness > 0.0F || plan.species == TreeSpecies::fern;
  };
  return Fields{
      field(&TreePlan::species, "species", "The kind of plant")
          .choices({"pine", "spruce", "oak", "birch", "palm", "bush", "fern"}),
      field(&TreePlan::height, "height", "Height of its top; 0 is usual for its species")
          .metres(0, 80),
      field(&TreePlan::seed, "seed", "Picks one plant of its kind").range(0, 1e6),
      field(&TreePlan::spread, "spread", "Multiplies the width of its crown").range(0.4, 2),
      field(&TreePlan::crown_base, "crownBase",
            "How high its crown starts: 0 as in the open, 1 as in a close forest")
          .range(0, 1)
          .only_if(has_boughs),
      field(&TreePlan::lean, "lean", "How far it leans toward +X").degrees(-35, 35),
      field(&TreePlan::girth, "girth", "Multiplies the thickness of its wood")
          .range(0.4, 2.5)
          .only_if(is_woody),
      field(&TreePlan::gnarl, "gnarl", "Multiplies the crookedness of its wood")
          .range(0, 2.5)
          .only_if(is_woody),
      field(&TreePlan::leafiness, "leafiness", "Share of its leaves that it has; 0 is a dead plant")
          .range(0, 1),
      field(&TreePlan::autumn, "autumn", "Share of its leaves that have turned")
          .range(0, 1)
          .only_if(is_alive),
      field(&TreePlan::leaf_tint, "leafTint", "Multiplies the colour of its leaves")
          .only_if(has_leaves),
      field(&TreePlan::bark_tint, "barkTint", "Multiplies the colour of its bark")
          .only_if(is_woody),
  };
}

Fields fields(Tag<FoliagePlan>) {
  return Fields{
      field(&FoliagePlan::leaf, "leaf", "The kind of leaf")
          .choices({"oak", "birch", "hazel", "pine", "spruce"}),
      field(&FoliagePlan::size, "size", "Width, height and depth of the clump").metres(0.05, 100),
      field(&FoliagePlan::count, "count", "Twigs in the clump").range(1, 5000),
      field(&FoliagePlan::twig_length, "twigLength", "Length of a twig with its leaves")
          .metres(0.02, 10),
      field(&FoliagePlan::seed, "seed", "Picks one clump of its kind").range(0, 1e6),
      field(&FoliagePlan::autumn, "autumn", "Share of its leaves that have turned").range(0, 1),
      field(&FoliagePlan::leaf_tint, "leafTint", "Multiplies the colour of its leaves"),
  };
}

}  // namespace cantrip::models
