#include "kits/models/plants/cards.hpp"

#include "kits/models/plants/sprays.hpp"

namespace cantrip::models::plants {

LeafHabit habit_of(LeafKind kind) {
  constexpr std::array<LeafHabit, 5> habits{{
      {LeafKind::oak, 1.36F, 0.0F, 0.3F, 0.55F},
      {LeafKind::birch, 1.2F, -2.0F, 0.7F, 0.0F},
      {LeafKind::hazel, 0.52F, 0.2F, 0.35F, 0.45F},
      {LeafKind::pine, 0.92F, 0.55F, 0.65F, 0.3F},
      {LeafKind::spruce, 1.2F, -0.4F, 0.35F, 0.5F},
  }};
  return habits.at(static_cast<std::size_t>(kind));
}

Finish leaf_finish(const SwatchPair& swatches, float roughness, float translucency) {
  return {.roughness = roughness,
          .translucency = translucency,
          .is_cut_out = true,
          .is_two_sided = true,
          .keeps_normal = true,
          .color_map = swatches.color,
          .relief_map = swatches.relief};
}

void choose_leaves(Growth& growth, LeafKind kind, float autumn) {
  const bool has_needles = kind == LeafKind::pine || kind == LeafKind::spruce;
  const auto finish = [&](bool turned) {
    return leaf_finish(spray_swatches(kind, turned), has_needles ? 0.85F : 0.55F,
                       has_needles ? 0.5F : 1.0F);
  };
  growth.green = finish(autumn >= 1.0F);
  growth.turned = finish(autumn > 0.0F);
}

vec3 leaf_variation(Dice dice, float amount) {
  const float warmth = dice.signed_roll(30);
  return (1.0F - amount * dice.roll(31)) *
         (1.0F - amount * vec3(0.6F - 0.6F * warmth, 0.3F - 0.1F * warmth, 0.5F + 0.5F * warmth));
}

bool has_turned(float autumn, Dice bough, Dice twig) {
  return (twig.roll(32) < 0.3F ? twig : bough).roll(33) < autumn;
}

void add_card(Growth& growth, LeafKind kind, const LeafCard& card, Dice dice) {
  const float length = glm::length(card.stem);
  const vec3 right = unit_or(glm::cross(card.stem, card.facing), side_axis);
  const vec3 front = glm::cross(right, card.stem / length);
  const float half_width = 0.5F * spray_width(kind) * length;
  const float fold = dice.between(40, 0.15F, 0.55F);
  const vec3 middle = card.base + 0.5F * card.stem - front * half_width * std::sin(fold);
  const vec3 wing = right * half_width * std::cos(fold);

  const std::array positions{card.base, middle + wing, card.base + card.stem, middle - wing};
  const float mirror = dice.roll(41) < 0.5F ? 0.0F : 1.0F;
  const std::array uvs{vec2(0.0F, 1.0F), vec2(mirror), vec2(1.0F, 0.0F), vec2(1.0F - mirror)};
  constexpr std::array freshness{0.6F, 0.9F, 1.0F, 0.9F};
  constexpr std::array looseness{0.0F, 0.035F, 0.055F, 0.035F};

  const auto first = static_cast<uint>(growth.leaf_corners.size());
  for (std::size_t index = 0; index < positions.size(); ++index) {
    const vec3 outward = unit_or_up(positions[index] - card.heart);
    growth.leaf_corners.push_back({positions[index], unit_or_up(outward + 0.85F * front),
                                   uvs[index], card.color * freshness[index], card.node,
                                   looseness[index] * length});
  }
  growth.leaf_facets.push_back({first + uvec3(0, 1, 2), card.has_turned});
  growth.leaf_facets.push_back({first + uvec3(0, 2, 3), card.has_turned});
}

std::vector<LeafCard> cards_of(const LeafClump& clump, const LeafHabit& habit, uint count,
                               float autumn, Dice dice) {
  const vec3 shade = leaf_variation(dice, 0.22F);
  std::vector<LeafCard> cards(count);
  for (uint index = 0; index < count; ++index) {
    const Dice own = dice.of(index);

    // A spiral from the top spreads them evenly, and leaves the underside open.
    const vec3 even = direction_at(1.0F - 1.6F * share_of(index, count),
                                   spiral_bearing(index) + tau * dice.roll(0));
    const vec3 out = unit_or_up(even + 0.25F * any_direction(own, 0));
    const vec3 centre = clump.centre + out * clump.radii * own.between(2, 0.45F, 1.1F);

    const vec3 shell = unit_or_up(out + habit.levelness * up_axis + 0.55F * any_direction(own, 3));
    const vec3 wish =
        out + 0.5F * clump.outward + habit.lift * up_axis + 0.45F * any_direction(own, 5);
    const vec3 way =
        unit_or(wish - (1.0F - habit.bristle) * glm::dot(wish, shell) * shell, side_axis);
    const vec3 stem = way * habit.length * own.between(7, 0.75F, 1.15F);

    // Leaves that grew in the shade are darker and bluer.
    const vec3 sunned =
        glm::mix(vec3(0.74F, 0.84F, 0.9F), vec3(1.0F), saturate(0.5F + 0.7F * out.y));
    cards[index] = {.base = centre - 0.5F * stem,
                    .stem = stem,
                    .facing = shell,
                    .heart = clump.centre - 0.35F * clump.radii.y * up_axis,
                    .color = shade * sunned * leaf_variation(own, 0.2F),
                    .has_turned = has_turned(autumn, dice, own)};
  }
  std::ranges::stable_sort(
      cards, {}, [&](const LeafCard& card) { return glm::distance(card.base, clump.centre); });
  return cards;
}

}  // namespace cantrip::models::plants
