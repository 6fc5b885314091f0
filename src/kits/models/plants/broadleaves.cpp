// The oak, the birch and the bush.

#include "kits/models/plants/crown.hpp"

namespace cantrip::models::plants {
namespace {

/// Lobes of uneven size, over an ellipsoid from its top down to `lowest`, which is -1 at its foot.
std::vector<CrownLobe> dome_of_lobes(vec3 centre, vec3 radii, float lowest, uint count, Dice dice) {
  std::vector<CrownLobe> lobes(count);
  for (uint index = 0; index < count; ++index) {
    const Dice own = dice.of(index);
    const float height = glm::mix(1.0F, lowest, share_of(index, count, 0.3F));
    const vec3 way = direction_at(height, spiral_bearing(index) + tau * dice.roll(0)) +
                     0.14F * any_direction(own, 0);
    lobes[index] = {centre + way * radii * own.between(2, 0.74F, 1.04F),
                    own.between(3, 0.68F, 1.3F)};
  }
  return lobes;
}

}  // namespace

Growth grow_oak(const Sowing& sowing) {
  const TreePlan& plan = sowing.plan;
  const float height = sowing.height;
  Growth oak{.bark = BarkKind::furrowed, .flare = 0.8F, .flex = 0.006F, .suppleness = 0.014F};
  const Manner trunk{.step = 0.35F, .crook = 0.11F, .wave = 3.6F};
  oak.skeleton.add_trunk(trunk_points(0.66F * height, gnarled(trunk, plan), sowing.dice.of(0)));

  const float middle = height * glm::mix(0.36F, 0.64F, plan.crown_base);
  const float radius = height * glm::mix(0.42F, 0.26F, plan.crown_base) * plan.spread;
  const CrownForm form{
      .leaf = LeafKind::oak,
      .lowest_fork = height * glm::mix(0.12F, 0.4F, plan.crown_base),
      .cards = 3000,
      .clump_cards = 14,
      .lobe_radii = {1.45F, 1.05F, 1.45F},
      .clump_radii = {0.85F, 0.5F, 0.85F},
      .bough = {.step = 0.35F, .fork = 0.66F, .curl = 0.3F, .crook = 0.17F, .wave = 2.3F},
      .branch = {.step = 0.3F, .fork = 0.5F, .curl = 0.4F, .crook = 0.16F, .wave = 1.0F},
      .twig = {.step = 0.4F, .fork = 0.4F, .crook = 0.12F, .wave = 0.6F}};
  add_crown(oak, sowing, form,
            dome_of_lobes(middle * up_axis, {radius, 0.9F * height - middle, radius}, -0.36F, 36,
                          sowing.dice.of(1)));
  thicken(oak.skeleton, {.trunk = 0.56F, .twig = 0.0042F, .shed = 0.3F}, plan);
  paint_wood(oak.skeleton, plan, [](const WoodNode& node) {
    const vec3 moss{0.11F, 0.15F, 0.06F};
    return glm::mix(moss, vec3(0.235F, 0.215F, 0.185F), progress(node.position.y, -0.3F, 1.5F));
  });
  return oak;
}

Growth grow_birch(const Sowing& sowing) {
  const TreePlan& plan = sowing.plan;
  const float height = sowing.height;
  Growth birch{.bark = BarkKind::papery, .flare = 0.6F, .flex = 0.022F, .suppleness = 0.04F};
  const Manner trunk{.step = 0.35F, .crook = 0.06F, .wave = 3.8F};
  birch.skeleton.add_trunk(trunk_points(0.95F * height, gnarled(trunk, plan), sowing.dice.of(0)));

  const float base = height * glm::mix(0.2F, 0.56F, plan.crown_base);
  const float radius = height * glm::mix(0.2F, 0.14F, plan.crown_base) * plan.spread;
  std::vector<CrownLobe> lobes(28);
  for (uint index = 0; index < lobes.size(); ++index) {
    const Dice dice = sowing.dice.of(1).of(index);
    const float along = share_of(index, lobes.size() - 1, 0.0F);
    const float width = std::pow(std::sin(pi * (0.2F + 0.79F * along)), 0.8F);
    const uint node = birch.skeleton.trunk_node_at(glm::mix(base, 0.95F * height, along));
    const vec3 way = level_direction(spiral_bearing(index) + dice.roll(0));
    lobes[index] = {
        birch.skeleton.nodes[node].position + way * radius * width * dice.between(1, 0.55F, 1.1F),
        dice.between(2, 0.75F, 1.25F) * (0.55F + 0.45F * width)};
  }
  const CrownForm form{
      .leaf = LeafKind::birch,
      .lowest_fork = 0.72F * base,
      .cards = 1700,
      .clump_cards = 11,
      .lobe_radii = {1.0F, 0.95F, 1.0F},
      .clump_radii = {0.36F, 0.95F, 0.36F},
      .hold = 0.9F,
      .bough = {.fork = 0.72F, .rise = 0.3F, .curl = -0.4F, .crook = 0.06F, .wave = 1.6F},
      .branch =
          {.step = 0.28F, .fork = 0.65F, .rise = 0.4F, .curl = -0.9F, .crook = 0.06F, .wave = 1.0F},
      .twig = {.step = 0.4F, .fork = 0.3F, .rise = 0.4F, .curl = -1.0F}};
  add_crown(birch, sowing, form, lobes);
  thicken(birch.skeleton, {.trunk = 0.2F, .twig = 0.003F, .shed = 0.8F}, plan);
  paint_wood(birch.skeleton, plan, [&](const WoodNode& node) {
    // Only wood that is some years old is white, and the foot of the trunk is dark again.
    const float white = progress(node.radius / plan.girth, 0.014F, 0.03F) *
                        glm::smoothstep(0.45F, 1.5F, node.position.y);
    return glm::mix(vec3(0.085F, 0.068F, 0.058F), vec3(0.72F), white);
  });
  return birch;
}

Growth grow_bush(const Sowing& sowing) {
  const TreePlan& plan = sowing.plan;
  const float height = sowing.height;
  Growth bush{.bark = BarkKind::scaly, .flex = 0.02F, .suppleness = 0.03F};
  bush.skeleton.add_trunk(std::array{vec3(0.0F), 0.1F * up_axis});

  const float radius = 0.44F * height * plan.spread;
  const CrownForm form{
      .leaf = LeafKind::hazel,
      .scatter = 0.0F,
      .cards = 470,
      .clump_cards = 7,
      .lobe_radii = vec3(0.22F),
      .clump_radii = {0.25F, 0.2F, 0.25F},
      .bough = {.step = 0.16F, .fork = 0.85F, .rise = 0.5F, .crook = 0.08F, .wave = 0.6F},
      .branch = {.step = 0.16F, .crook = 0.08F, .wave = 0.4F},
      .twig = {.step = 0.3F, .fork = 0.4F}};
  add_crown(bush, sowing, form,
            dome_of_lobes(0.3F * height * up_axis, {radius, 0.54F * height, radius}, -0.4F, 20,
                          sowing.dice.of(1)));
  thicken(bush.skeleton, {.trunk = 0.05F, .twig = 0.002F}, plan);
  paint_wood(bush.skeleton, plan, [](const WoodNode&) { return vec3(0.22F, 0.19F, 0.15F); });
  return bush;
}

}  // namespace cantrip::models::plants
