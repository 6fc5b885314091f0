#include "kits/models/plants/crown.hpp"

namespace cantrip::models::plants {
namespace {

/// A dead branch has lost its twigs, and this share of them have fallen.
constexpr float lost_when_dead = 0.6F;

struct HeldClump {
  LeafClump clump;
  Limb branch;
  Dice dice;
};

/// Over the top and the outside of a lobe, where the light is.
LeafClump clump_of(const CrownLobe& lobe, const CrownForm& form, uint index, uint count,
                   Dice dice) {
  const vec3 outward = unit_or(lobe.centre * vec3(1.0F, 0.0F, 1.0F), ahead_axis);
  const vec3 even =
      direction_at(1.0F - 1.5F * share_of(index, count), spiral_bearing(index) + 7.0F * lobe.size);
  const vec3 way = unit_or_up(even + 0.25F * outward + 0.3F * any_direction(dice, 10));
  return {lobe.centre + way * form.lobe_radii * lobe.size * dice.between(12, 0.65F, 1.1F),
          form.clump_radii * dice.between(13, 0.75F, 1.25F), unit_or_up(outward + way)};
}

void fill_clump(Growth& growth, const Sowing& sowing, const CrownForm& form, const HeldClump& held,
                const LeafHabit& habit) {
  Skeleton& skeleton = growth.skeleton;
  const auto first_twig = static_cast<uint>(skeleton.nodes.size());
  std::vector<LeafCard> cards =
      cards_of(held.clump, habit, form.clump_cards, sowing.plan.autumn, held.dice);
  for (uint index = 0; index < cards.size(); ++index) {
    LeafCard& card = cards[index];
    const Dice dice = held.dice.of(index);
    const vec3 end = card.base + 0.06F * card.stem;
    card.node = skeleton
                    .reach({held.branch, skeleton.all_from(first_twig)}, end,
                           gnarled(form.twig, sowing.plan), dice)
                    .last();
    add_card(growth, form.leaf, card, dice);
  }
}

}  // namespace

Manner gnarled(Manner manner, const TreePlan& plan) {
  manner.crook *= plan.gnarl;
  return manner;
}

void thicken(Skeleton& skeleton, Girth girth, const TreePlan& plan) {
  // The limbs of a dead tree end where they broke, and not in shoots.
  girth.twig *= plan.girth * glm::mix(4.0F, 1.0F, progress(plan.leafiness, 0.0F, 0.3F));
  girth.trunk *= plan.girth;
  skeleton.thicken(girth);
}

void add_crown(Growth& growth, const Sowing& sowing, const CrownForm& usual,
               std::vector<CrownLobe> lobes) {
  Skeleton& skeleton = growth.skeleton;
  const TreePlan& plan = sowing.plan;
  const float breadth = std::sqrt(plan.spread);
  CrownForm form = usual;
  form.lobe_radii *= breadth;
  form.clump_radii *= breadth * sowing.coarseness;
  form.twig.step *= breadth * sowing.coarseness;
  LeafHabit habit = habit_of(form.leaf);
  habit.length *= breadth * sowing.coarseness;
  choose_leaves(growth, form.leaf, plan.autumn);

  // The furthest go first, so that they make the great limbs from which the others fork.
  const uint lowest = skeleton.trunk_node_at(form.lowest_fork);
  std::ranges::stable_sort(lobes, std::greater{}, [&](const CrownLobe& lobe) {
    return glm::length((lobe.centre - skeleton.nodes[lowest].position) * vec3(1.0F, 0.4F, 1.0F));
  });
  float area = 0.0F;
  for (uint index = 0; index < lobes.size(); ++index) {
    const Dice dice = sowing.dice.of(100 + index);
    Manner manner = gnarled(form.bough, plan);
    manner.fork += 0.1F * dice.signed_roll(10);

    // Each has a floor of its own, or they would all leave the trunk at one height.
    const vec3 centre = lobes[index].centre;
    const float floor = glm::mix(form.lowest_fork, centre.y, form.scatter * dice.roll(11));
    skeleton.reach({skeleton.all_from(skeleton.trunk_node_at(floor))}, centre, manner, dice);
    area += lobes[index].size * lobes[index].size;
  }

  const float clumps = static_cast<float>(form.cards) / static_cast<float>(form.clump_cards) /
                       (sowing.coarseness * sowing.coarseness);
  std::vector<HeldClump> all;
  for (uint lobe = 0; lobe < lobes.size(); ++lobe) {
    const Dice dice = sowing.dice.of(100 + lobe);
    const float share = lobes[lobe].size * lobes[lobe].size / area;
    const uint count = std::max(static_cast<uint>(std::lround(clumps * share)), 1U);
    for (uint index = 0; index < count; ++index) {
      const Dice own = dice.of(50 + index);
      const bool is_alive = own.roll(14) < plan.leafiness;
      if (!is_alive && own.roll(15) < lost_when_dead) {
        continue;
      }
      const LeafClump clump = clump_of(lobes[lobe], form, index, count, own);
      const Limb branch = skeleton.reach({skeleton.all_from(lowest)},
                                         clump.centre + up_axis * clump.radii.y * form.hold,
                                         gnarled(form.branch, plan), own);
      if (is_alive) {
        all.push_back({clump, branch, own});
      }
    }
  }
  for (const HeldClump& held : all) {
    fill_clump(growth, sowing, form, held, habit);
  }
}

void add_dead_branches(Skeleton& skeleton, vec2 heights, uint count, float length, Dice dice) {
  constexpr Manner manner{.step = 0.3F, .rise = -0.1F, .curl = -0.2F, .crook = 0.1F, .wave = 0.8F};
  const auto first = static_cast<uint>(skeleton.nodes.size());
  for (uint index = 0; index < count; ++index) {
    const Dice own = dice.of(index);
    const float along = own.roll(10);
    const uint parent = skeleton.trunk_node_at(glm::mix(heights.x, heights.y, along));

    // The lowest have had longest to break.
    const float reach = 0.45F + length * own.roll(11) * (0.25F + 0.75F * along);
    const vec3 way =
        level_direction(spiral_bearing(index)) + up_axis * own.between(12, -0.4F, 0.15F);
    const Limb limb =
        skeleton.add_limb(parent, skeleton.nodes[parent].position + way * reach, manner, own);
    for (uint node = limb.first + 2; node < limb.last(); node += 2) {
      const Dice twig = own.of(30 + node - limb.first);
      const vec3 aside = 0.7F * way + any_direction(twig, 10) * vec3(1.0F, 0.5F, 1.0F);
      skeleton.add_limb(node, skeleton.nodes[node].position + 0.22F * reach * aside, manner, twig);
    }
  }
  for (WoodNode& node : skeleton.nodes_of(skeleton.all_from(first))) {
    node.is_dead = true;
  }
}

}  // namespace cantrip::models::plants
