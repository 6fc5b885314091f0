// Patterns of stone, clay, lime and iron.
#include "kits/models/patterns/bond.hpp"
#include "kits/models/patterns/painters.hpp"

namespace cantrip::models {
namespace {

float grit_at(vec2 uv) {
  return gradient_noise(Dice{1}, uv, ivec2(256));
}

/// Pale crusts of lichen, where `cover` is high.
vec3 with_lichen(vec3 color, vec2 uv, float cover) {
  const float crust =
      rise_between(0.5F, 0.62F, cover + 0.4F * cloud_noise(Dice{2}, uv, ivec2(32), 3));
  return glm::mix(color, vec3(1.5F, 1.55F, 1.25F), 0.55F * crust);
}

/// A unit of masonry whose outline is `depth` metres away, in a bed of mortar.
Daub in_mortar(const Daub& unit, float depth, vec3 mortar, float recess, float grit) {
  const float is_unit = rise_between(-0.002F, 0.003F, depth);
  const float crevice = 0.55F + 0.45F * rise_between(0.0F, 0.009F, std::abs(depth));
  return {crevice * glm::mix(mortar * (1.0F + 0.25F * grit), unit.color, is_unit),
          glm::mix(0.001F * grit - recess, unit.height, rise_between(-0.002F, recess, depth)),
          glm::mix(1.0F, unit.roughness, is_unit)};
}

}  // namespace

// Field stones, roughly coursed. A third of them are two thin ones, and some two short ones.
Daub rubble_at(vec2 uv) {
  constexpr float metres = 2.6F;
  const vec2 bent = uv + vec2(0.014F, 0.017F) * warp_noise(Dice{10}, uv, ivec2(8), 2);
  Laid stone = laid_at({11, 6, {0.36F, 0.24F}, false}, Dice{11}, bent);
  if (const float kind = stone.dice.roll(0); kind < 0.45F) {
    const int axis = stone.size.y > 0.085F ? 1 : 0;
    const float cut = stone.dice.between(1, 0.38F, 0.62F);
    const bool is_first = stone.inside[axis] < cut;
    const float share = is_first ? cut : 1.0F - cut;
    stone.inside[axis] = (stone.inside[axis] - (is_first ? 0.0F : cut)) / share;
    stone.size[axis] *= share;
    stone.dice = stone.dice.of(is_first ? 2 : 3);
  }
  const float face = cloud_noise(stone.dice, uv, {16, 32}, 3);
  const float grit = grit_at(uv);
  const float rounding = std::min(stone.size.x, stone.size.y) * stone.dice.between(4, 0.12F, 0.42F);
  const float depth =
      metres * stone.depth(rounding) - stone.dice.between(5, 0.005F, 0.014F) + 0.009F * face;
  const vec2 lean{stone.dice.signed_roll(6), stone.dice.signed_roll(7)};
  const vec3 color = cast_of(stone.dice, 0.42F, 0.08F) * (1.1F + 0.5F * face + 0.22F * grit);
  const Daub unit{with_lichen(color, uv, 0.45F * gradient_noise(Dice{12}, uv, ivec2(4))),
                  0.009F * face + 0.0008F * grit + 0.014F * glm::dot(lean, stone.inside - 0.5F),
                  0.9F};
  return in_mortar(unit, depth, {0.72F, 0.69F, 0.62F}, 0.024F, grit);
}

Daub ashlar_at(vec2 uv) {
  constexpr float metres = 2.4F;
  const Laid block = laid_at({8, 4, {0.2F, 0.1F}}, Dice{20}, uv);
  const float face = cloud_noise(block.dice, uv, {8, 32}, 3);
  const float chips = std::max(gradient_noise(Dice{21}, uv, ivec2(32)), 0.0F);
  const float stain = cloud_noise(Dice{22}, uv, {16, 2}, 2);
  const float grit = grit_at(uv);
  const Daub unit{
      cast_of(block.dice, 0.2F, 0.06F) * (1.0F + 0.17F * face + 0.14F * stain + 0.1F * grit),
      0.003F * face + 0.0006F * grit, 0.92F};
  return in_mortar(unit, metres * block.depth(0.006F) - 0.004F - 0.012F * chips * chips,
                   vec3(0.75F), 0.01F, grit);
}

Daub brick_at(vec2 uv) {
  constexpr float metres = 1.8F;
  const Laid brick = laid_at({24, 8, {0.03F, 0.02F}}, Dice{30}, uv);
  const float face = cloud_noise(brick.dice, uv, {32, 64}, 2);
  const float damp = cloud_noise(Dice{31}, uv, ivec2(4), 2);
  const float grit = grit_at(uv);
  const float burnt = brick.dice.roll(0) < 0.1F ? 0.6F : 1.0F;
  const Daub unit{
      cast_of(brick.dice, 0.28F, 0.1F) * burnt * (1.0F + 0.2F * (face + damp) + 0.12F * grit),
      0.0015F * (face + brick.dice.signed_roll(1)), 0.9F};
  return in_mortar(unit, metres * brick.depth(0.004F) - 0.005F + 0.002F * face, {1.3F, 2.1F, 2.4F},
                   0.006F, grit);
}

// Limewash, trowelled, streaked by rain, and flaking here and there.
Daub plaster_at(vec2 uv) {
  const float trowel = cloud_noise(Dice{40}, uv, ivec2(8), 3);
  const float streaks = cloud_noise(Dice{41}, uv, {32, 2}, 2);
  const float age = cloud_noise(Dice{42}, uv, ivec2(4), 5);
  const float grit = grit_at(uv);
  const float flaked = rise_between(0.56F, 0.6F, age);
  const float dirt = saturate(0.35F + 0.6F * age + 0.35F * streaks);
  const vec3 wash = glm::mix(vec3(1.1F), vec3(0.84F, 0.81F, 0.74F), dirt);
  return {glm::mix(wash, vec3(0.7F, 0.64F, 0.55F), flaked) * (1.0F + 0.04F * (grit + trowel)),
          0.007F * trowel + 0.0005F * grit - 0.003F * flaked};
}

Daub slates_at(vec2 uv) {
  constexpr float metres = 2.4F;
  const float ragged = 0.0016F * gradient_noise(Dice{50}, uv, {64, 16});
  const Laid slate = laid_at({12, 9, {0.14F, 0.03F}}, Dice{51}, uv + vec2(0.0F, ragged));
  const float cleft = cloud_noise(slate.dice, uv, {32, 16}, 3);
  const float tail = slate.dice.between(0, 0.9F, 1.0F);
  const float is_face = rise_between(0.001F, 0.006F, metres * slate.margins().x) *
                        rise_between(tail, tail - 0.04F, slate.inside.y);
  const float lapped = 0.5F + 0.5F * rise_between(0.0F, 0.22F, slate.inside.y);
  const vec3 color =
      cast_of(slate.dice, 0.3F, 0.07F) * (1.0F + 0.2F * cleft + 0.2F * slate.inside.y);
  const float lean = 0.006F * slate.dice.signed_roll(1) * (slate.inside.x - 0.5F);
  return {with_lichen(color, uv, 0.5F * gradient_noise(Dice{52}, uv, ivec2(4))) *
              glm::mix(0.3F, lapped, is_face),
          is_face * (0.003F + 0.01F * slate.inside.y + lean + 0.0014F * cleft),
          0.75F + 0.15F * slate.dice.signed_roll(2)};
}

// Granite: flakes that have spalled at several sizes, a few cracks, grains and lichen.
Daub rock_at(vec2 uv) {
  const float broad = cloud_noise(Dice{60}, uv, ivec2(4), 5);
  const float fine = cloud_noise(Dice{61}, uv, ivec2(32), 3);
  const float grit = grit_at(uv);
  const float layers = 4.0F * broad + 0.3F * fine;
  const float flakes = std::floor(layers) + rise_between(0.0F, 0.3F, glm::fract(layers));
  const float vein = cloud_noise(Dice{62}, uv, {2, 4}, 2) + 0.04F * fine;
  const float crack = rise_between(0.014F, 0.0F, std::abs(vein)) * rise_between(0.0F, 0.3F, broad);
  const float rust = gradient_noise(Dice{63}, uv, {4, 8});
  const vec3 color = (1.0F + 0.26F * broad + 0.24F * fine + 0.26F * grit) *
                     (1.0F + 0.08F * rust * vec3(1.0F, 0.1F, -1.1F));
  return {with_lichen(color, uv, 0.5F * gradient_noise(Dice{64}, uv, ivec2(8))) *
              (1.0F - 0.55F * crack),
          0.005F * flakes + 0.02F * broad + 0.005F * fine + 0.0008F * grit - 0.006F * crack};
}

// Corrugated sheets, which rust from their laps.
Daub metal_at(vec2 uv) {
  const Laid sheet = laid_at({.courses = 1, .units = 3}, Dice{70}, uv);
  const float wave = std::sin(tau * 27.0F * uv.x);
  const float streaks = cloud_noise(sheet.dice, uv, {32, 2}, 3);
  const float blotches = cloud_noise(Dice{71}, uv, ivec2(8), 4);
  const float near_lap = rise_between(0.2F, 0.0F, sheet.margins().y);
  const float rust = rise_between(0.1F, 0.7F,
                                  0.6F * (streaks + blotches) + 0.45F * near_lap - 0.08F * wave +
                                      0.2F * sheet.dice.signed_roll(0));
  const float lap = rise_between(0.0F, 0.003F, std::min(sheet.margins().x, sheet.margins().y));
  const vec3 color = glm::mix(cast_of(sheet.dice, 0.15F, 0.02F) * 1.2F,
                              vec3(0.85F, 0.38F, 0.18F) * (1.0F + 0.3F * grit_at(uv)), rust);
  return {color * (0.45F + 0.55F * lap), 0.008F * wave + 0.002F * lap, 0.6F + 0.4F * rust,
          1.0F - rust};
}

}  // namespace cantrip::models
