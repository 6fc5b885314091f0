// The Scots pine and the spruce. The spruce's boughs follow the shape of its crown, as in Weber and
// Penn, "Creation and Rendering of Realistic Trees" (1995).

#include "kits/models/plants/crown.hpp"

namespace cantrip::models::plants {
namespace {

struct SpruceBough {
  uint parent = 0;
  vec3 way{0.0F};  ///< Level.
  float length = 0.0F;
  float age = 0.0F;  ///< From 0 at the top of the crown to 1 at its foot.
  float card_length = 1.0F;
  Dice dice;
};

/// A flat spray on each side of a bough, all along it, and a curtain of them under an old one.
void clothe_bough(Growth& spruce, const SpruceBough& bough, Limb limb, float autumn) {
  const std::vector<WoodNode>& nodes = spruce.skeleton.nodes;
  const vec3 shade = leaf_variation(bough.dice, 0.2F);
  const vec3 right = glm::cross(bough.way, up_axis);
  uint count = 0;
  float freshness = 1.0F;  // Needles darken with the years.
  const auto add = [&](uint node, vec3 way, vec3 facing, float size) {
    const Dice dice = bough.dice.of(100 + count++);
    const vec3 base = nodes[node].position;
    const vec3 stem = glm::normalize(way + 0.2F * any_direction(dice, 0)) * bough.card_length *
                      size * dice.between(2, 0.8F, 1.15F);
    add_card(spruce, LeafKind::spruce,
             {.base = base,
              .stem = stem,
              .facing = facing + 0.35F * any_direction(dice, 3),
              .heart = base - bough.card_length * (0.5F * up_axis + 0.6F * bough.way),
              .color = shade * freshness * leaf_variation(dice, 0.12F),
              .has_turned = has_turned(autumn, bough.dice, dice),
              .node = node},
             dice);
  };
  for (uint node = limb.first; node < limb.end; ++node) {
    const float along = share_of(node - limb.first, limb.last() - limb.first, 0.0F);
    freshness = glm::mix(1.0F - 0.6F * ease_out(bough.age), 1.0F, along * along);
    const vec3 ahead = nodes[node].heading;
    const float size = 1.1F - 0.4F * along * along;
    if (bough.age > 0.06F && along > 0.12F * bough.age && along < 0.9F) {
      add(node, 0.35F * ahead - up_axis, node % 2 == 0 ? right : bough.way, size);
    }
    if (along < 0.3F * bough.age) {
      continue;
    }
    const vec3 droop = up_axis * (-0.3F - 0.6F * bough.age);
    for (const float side : {-1.0F, 1.0F}) {
      add(node, 0.9F * ahead + side * right + droop, up_axis + 0.5F * side * right, size);
    }
  }
  add(limb.last() - 1, nodes[limb.last()].heading, up_axis, 1.1F);
  add(limb.last() - 1, nodes[limb.last()].heading, right, 0.9F);
}

void add_spruce_bough(Growth& spruce, const SpruceBough& bough, const TreePlan& plan) {
  // Young boughs point up. Old ones sag, and turn up again at their tips.
  const float slope =
      glm::mix(0.7F, -0.5F, std::pow(bough.age, 0.45F)) + 0.08F * bough.dice.signed_roll(10);
  const Manner manner{.step = 0.3F * bough.card_length,
                      .rise = -0.3F - 0.25F * bough.age,
                      .curl = 0.6F,
                      .crook = 0.04F,
                      .wave = 1.2F};
  Skeleton& skeleton = spruce.skeleton;
  const vec3 tip =
      skeleton.nodes[bough.parent].position + (bough.way + slope * up_axis) * bough.length;
  const Limb limb = skeleton.add_limb(bough.parent, {tip.x, std::max(tip.y, 0.5F), tip.z},
                                      gnarled(manner, plan), bough.dice);
  if (bough.dice.roll(11) < plan.leafiness) {
    clothe_bough(spruce, bough, limb, plan.autumn);
    return;
  }
  for (uint node = limb.first + 2; node < limb.last(); node += 2) {
    const Dice dice = bough.dice.of(node - limb.first);
    const vec3 way = 0.6F * bough.way - 0.4F * up_axis + 0.7F * any_direction(dice, 10);
    skeleton.add_limb(node, skeleton.nodes[node].position + 0.6F * bough.card_length * way,
                      {.step = infinity}, dice);
  }
}

/// A ring of boughs at one height, each a little unlike the usual one.
void add_whorl(Growth& spruce, const TreePlan& plan, float level, const SpruceBough& usual) {
  const uint count = usual.age < 0.15F ? 5 : 7;
  for (uint index = 0; index < count; ++index) {
    const Dice dice = usual.dice.of(index);
    const float turns = usual.dice.roll(0) + share_of(index, count, 0.6F * dice.roll(12));
    SpruceBough bough = usual;
    bough.parent = spruce.skeleton.trunk_node_at(level + 0.15F * dice.signed_roll(13));
    bough.way = level_direction(tau * turns);
    bough.length *= dice.between(14, 0.72F, 1.06F);
    bough.dice = dice;
    add_spruce_bough(spruce, bough, plan);
  }
}

/// Sprays that stand round the top of the trunk, and draw it out to a point.
void add_spire(Growth& spruce, const Sowing& sowing, float card_length) {
  for (uint index = 0; index < 6; ++index) {
    const Dice dice = sowing.dice.of(2).of(index);
    const uint node = spruce.skeleton.limbs.front().last() - index / 2;
    const vec3 base = spruce.skeleton.nodes[node].position - 0.3F * card_length * up_axis;
    add_card(spruce, LeafKind::spruce,
             {.base = base,
              .stem = card_length * up_axis,
              .facing = level_direction(1.3F * static_cast<float>(index)),
              .heart = base,
              .color = leaf_variation(dice, 0.2F),
              .has_turned = has_turned(sowing.plan.autumn, sowing.dice, dice),
              .node = node},
             dice);
  }
}

}  // namespace

Growth grow_spruce(const Sowing& sowing) {
  const TreePlan& plan = sowing.plan;
  const float height = sowing.height;
  Growth spruce{.bark = BarkKind::scaly, .flare = 0.7F, .flex = 0.012F, .suppleness = 0.04F};
  Skeleton& skeleton = spruce.skeleton;
  const Manner trunk{.step = 0.2F, .crook = 0.012F, .wave = 5.0F};
  skeleton.add_trunk(trunk_points(height, gnarled(trunk, plan), sowing.dice.of(0)));
  choose_leaves(spruce, LeafKind::spruce, plan.autumn);

  const float base = height * glm::mix(0.06F, 0.45F, plan.crown_base);
  const float radius = height * glm::mix(0.2F, 0.125F, plan.crown_base) * plan.spread;
  const float card_length = habit_of(LeafKind::spruce).length * std::pow(sowing.coarseness, 0.7F);
  const float breadth = std::max(std::sqrt(plan.spread), 0.8F * plan.spread);
  float level = height - 0.4F * card_length;
  for (uint whorl = 0; level > base; ++whorl) {
    const Dice dice = sowing.dice.of(100 + whorl);
    const float age = (height - level) / (height - base);
    const float shading_out = 1.0F - 0.3F * progress(age, 0.82F, 0.18F);
    add_whorl(spruce, plan, level,
              {.length = radius * (0.02F + std::pow(age, 0.95F)) * shading_out,
               .age = age,
               .card_length = card_length * breadth * glm::mix(0.4F, 1.16F, ease_out(age, 3.4F)),
               .dice = dice});
    level -= card_length * glm::mix(0.3F, 0.8F, ease_out(age)) * dice.between(1, 0.8F, 1.2F);
  }
  if (plan.leafiness > 0.0F) {
    add_spire(spruce, sowing, 0.7F * card_length);
  }
  add_dead_branches(skeleton, {std::min(1.6F, base), base + 1.0F}, static_cast<uint>(5.0F * base),
                    2.0F, sowing.dice.of(1));
  thicken(skeleton, {.trunk = 0.3F, .twig = 0.005F, .shed = 1.0F}, plan);
  paint_wood(skeleton, plan, [](const WoodNode&) { return vec3(0.24F, 0.2F, 0.175F); });
  return spruce;
}

Growth grow_pine(const Sowing& sowing) {
  const TreePlan& plan = sowing.plan;
  const float height = sowing.height;
  Growth pine{.bark = BarkKind::plated, .flare = 0.45F, .flex = 0.012F, .suppleness = 0.025F};
  Skeleton& skeleton = pine.skeleton;
  const Manner trunk{.step = 0.35F, .crook = 0.045F, .wave = 6.0F};
  skeleton.add_trunk(trunk_points(0.94F * height, gnarled(trunk, plan), sowing.dice.of(0)));

  const float base = height * glm::mix(0.32F, 0.7F, plan.crown_base);
  const float radius = height * glm::mix(0.19F, 0.125F, plan.crown_base) * plan.spread;
  std::vector<CrownLobe> plates(24);
  for (uint index = 0; index < plates.size(); ++index) {
    const Dice dice = sowing.dice.of(1).of(index);
    const float along = ease_out(share_of(index, plates.size() - 1, 0.0F), 1.25F);
    const float width = std::pow(std::sin(pi * (0.27F + 0.725F * along)), 0.6F);
    const uint node = skeleton.trunk_node_at(glm::mix(base, 0.95F * height, along));
    const vec3 way = level_direction(spiral_bearing(index) + 1.2F * dice.roll(0));
    plates[index] = {
        skeleton.nodes[node].position + way * radius * width * dice.between(1, 0.45F, 1.05F),
        dice.between(2, 0.75F, 1.35F) * (0.65F + 0.35F * width)};
  }
  const CrownForm form{
      .leaf = LeafKind::pine,
      .lowest_fork = 0.9F * base,
      .cards = 2400,
      .clump_cards = 13,
      .lobe_radii = {1.2F, 0.52F, 1.2F},
      .clump_radii = {0.55F, 0.34F, 0.55F},
      .hold = -0.8F,
      .bough =
          {.step = 0.3F, .fork = 0.25F, .rise = -0.2F, .curl = 0.5F, .crook = 0.14F, .wave = 1.5F},
      .branch = {.step = 0.28F, .fork = 0.55F, .curl = 0.7F, .crook = 0.14F, .wave = 0.8F},
      .twig = {.step = 0.4F, .fork = 0.4F, .curl = 0.6F}};
  add_crown(pine, sowing, form, plates);
  add_dead_branches(skeleton, {0.4F * base, 1.1F * base}, 14, 2.4F, sowing.dice.of(2));
  thicken(skeleton, {.trunk = 0.32F, .twig = 0.0045F, .shed = 1.2F}, plan);
  paint_wood(skeleton, plan, [&](const WoodNode& node) {
    const float orange = glm::smoothstep(0.2F, 0.5F, node.position.y / height) *
                         progress(node.radius / plan.girth, 0.008F, 0.03F);
    return glm::mix(vec3(0.19F, 0.175F, 0.16F), vec3(0.55F, 0.31F, 0.145F), orange);
  });
  return pine;
}

}  // namespace cantrip::models::plants
