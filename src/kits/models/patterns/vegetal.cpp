// Patterns of wood and straw.
#include "kits/models/patterns/bond.hpp"
#include "kits/models/patterns/painters.hpp"

namespace cantrip::models {
namespace {

/// Weathered wood whose grain runs along x: rings, fibres, splits, and grey where the sun has been.
Daub grain_at(Dice dice, vec2 uv) {
  const float figure = cloud_noise(dice, uv, {2, 16}, 2);
  const float rings = std::abs(2.0F * glm::fract(4.0F * figure) - 1.0F);
  const float fibres = cloud_noise(dice.of(1), uv, {8, 128}, 2);
  const float split = rise_between(0.58F, 0.8F, gradient_noise(dice.of(2), uv, {4, 128}));
  const float bleach = saturate(0.4F + 0.7F * gradient_noise(dice.of(3), uv, {2, 8}));
  const vec3 color = glm::mix(vec3(0.95F, 0.88F, 0.8F), vec3(1.05F, 1.15F, 1.3F), bleach);
  return {color * (0.86F + 0.28F * rings + 0.3F * fibres) * (1.0F - 0.6F * split),
          0.0006F * rings + 0.0009F * fibres - 0.002F * split};
}

}  // namespace

Daub timber_at(vec2 uv) {
  return grain_at(Dice{80}, uv);
}

Daub planks_at(vec2 uv) {
  constexpr float metres = 2.4F;
  const Laid board = laid_at({12, 1, {0.0F, 0.16F}, false}, Dice{90}, uv);
  Daub daub = grain_at(board.dice, uv);
  const vec2 margins = metres * board.margins();
  const float is_board =
      rise_between(0.002F, 0.009F, margins.y) * rise_between(0.0F, 0.005F, margins.x);
  const float nail = rise_between(0.009F, 0.004F, glm::length(margins - vec2(0.04F, 0.05F)));
  const vec2 knot_place{board.dice.roll(1), board.dice.between(2, 0.3F, 0.7F)};
  const float knot = rise_between(
      0.028F, 0.008F,
      metres * glm::length((board.inside - knot_place) * board.size * vec2(0.6F, 1.0F)));
  daub.color *= cast_of(board.dice, 0.26F, 0.07F) * (0.2F + 0.8F * is_board) *
                (1.0F - 0.7F * nail) * (1.0F - 0.5F * knot);
  daub.height += 0.008F * is_board + 0.008F * board.dice.signed_roll(3) * (board.inside.y - 0.5F);
  return daub;
}

// Round logs, chinked with clay.
Daub logs_at(vec2 uv) {
  const float taper = 0.005F * gradient_noise(Dice{100}, uv, {2, 8});
  const UnevenSpan course(Dice{101}, uv.y + taper, 9, 0.1F);
  const Dice dice = Dice{102}.of(course.index);
  const float across = (2.0F * course.inside - 1.0F) / 0.9F;
  const float round = std::sqrt(std::max(1.0F - across * across, 0.0F));
  Daub daub = grain_at(dice, uv);
  daub.color = glm::mix(vec3(1.1F, 1.25F, 1.4F),
                        daub.color * cast_of(dice, 0.2F, 0.06F) * (0.35F + 0.75F * round),
                        rise_between(0.0F, 0.2F, round));
  daub.height += 0.08F * round;
  return daub;
}

Daub bark_at(vec2 uv) {
  const float ridges = std::abs(cloud_noise(Dice{110}, uv, {4, 16}, 3));
  const float scales = cloud_noise(Dice{111}, uv, {32, 64}, 2);
  const float plate = rise_between(0.0F, 0.25F, ridges);
  return {vec3(0.4F + 0.8F * plate) * (1.0F + 0.3F * scales), 0.007F * plate + 0.0015F * scales};
}

Daub shingles_at(vec2 uv) {
  constexpr float metres = 2.4F;
  const Laid shingle = laid_at({12, 15, {0.32F, 0.03F}, false}, Dice{120}, uv);
  Daub daub = grain_at(shingle.dice, {uv.y, uv.x});
  const float tail = shingle.dice.between(4, 0.82F, 1.0F);
  const float is_face = rise_between(0.001F, 0.008F, metres * shingle.margins().x) *
                        rise_between(tail, tail - 0.05F, shingle.inside.y);
  const float lapped = 0.45F + 0.75F * rise_between(0.0F, 0.6F, shingle.inside.y);
  const float moss = rise_between(0.25F, 0.7F, cloud_noise(Dice{121}, uv, ivec2(4), 4));
  daub.color *= cast_of(shingle.dice, 0.3F, 0.08F) * glm::mix(0.25F, lapped, is_face) *
                glm::mix(vec3(1.0F), vec3(0.8F, 1.05F, 0.55F), moss);
  daub.height += is_face * (0.004F + 0.014F * shingle.inside.y +
                            0.008F * shingle.dice.signed_roll(5) * (shingle.inside.x - 0.5F));
  return daub;
}

// Straws that hang in ragged courses.
Daub thatch_at(vec2 uv) {
  const float ragged = cloud_noise(Dice{130}, uv, {16, 4}, 4);
  const UnevenSpan course(Dice{131}, uv.y + 0.05F * ragged, 6, 0.15F);
  const Dice dice = Dice{132}.of(course.index);
  const vec2 combed = uv + vec2(0.008F * gradient_noise(dice, uv, {16, 8}), 0.0F);
  const float straws = gradient_noise(dice.of(1), combed, {256, 16});
  const float wisps = cloud_noise(dice.of(2), combed, {64, 8}, 2);
  const float damp = cloud_noise(Dice{133}, uv, {4, 2}, 3);
  const float lapped = 0.72F + 0.4F * rise_between(0.0F, 0.6F, course.inside);
  return {
      (1.0F + 0.45F * straws + 0.35F * wisps) * lapped * (1.0F - damp * vec3(0.28F, 0.22F, 0.08F)),
      0.002F * straws + 0.006F * wisps + 0.015F * course.inside};
}

}  // namespace cantrip::models
