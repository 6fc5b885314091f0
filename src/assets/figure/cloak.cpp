#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

constexpr std::array<Girth, 6> cloak_girths{{
    {.y = 1.44F, .side = 0.235F, .back = 0.135F, .front = 0.1F},
    {.y = 1.17F, .side = 0.28F, .back = 0.175F, .front = 0.12F},
    {.y = 0.9F, .side = 0.315F, .back = 0.225F, .front = 0.16F},
    {.y = 0.63F, .side = 0.36F, .back = 0.29F, .front = 0.22F},
    {.y = 0.36F, .side = 0.415F, .back = 0.37F, .front = 0.28F},
    {.y = 0.09F, .side = 0.49F, .back = 0.49F, .front = 0.35F},
}};

constexpr Folds cloak_folds{.dice = {hash_name("cloak")}, .count = 9};
constexpr int cloak_columns = 6 * cloak_folds.count;
constexpr float cloak_fold_depth = 0.072F;  // At the hem.
constexpr float cloak_billow_depth = 0.04F;
constexpr float sigil_height = 0.9F;

/// Where the band of braid lies, down the cloak. Below it the cloth is burnt to tatters.
constexpr Range cloak_band{0.81F, 0.842F};

/// The angle from the spine to the cloak's edge: behind the arms above, and around the legs below.
float cloak_wrap(float y) {
  return glm::radians(glm::mix(102.0F, 64.0F, glm::smoothstep(0.1F, 1.15F, y)));
}

/// How far down its profile the cloak reaches, at column `u` and row `v`.
float cloak_drop(float u, float v) {
  constexpr float edge_rise = 0.07F;  // The hem sweeps up from a train at the back.
  constexpr float deepest_tear = 0.13F;
  const float from_spine = 2.0F * u - 1.0F;
  const auto column = static_cast<uint>(std::lround(saturate(u) * cloak_columns));
  const float roll = cloak_folds.dice.roll(column);
  // Tongues and tears take turns.
  const float tear = column % 2 == 0 ? 0.35F * roll - 0.1F : 0.2F + 0.8F * roll * roll;
  const float tattered = progress(v, cloak_band.max, 1.0F - cloak_band.max);
  return v * (1.0F - edge_rise * from_spine * from_spine) - deepest_tear * tear * tattered;
}

SurfacePoint cloak_surface(float u, float v) {
  const float drop = cloak_drop(u, v);
  const float y = spline(cloak_girths, &Girth::y, drop);
  const Folds::Sample fold = cloak_folds.at(u, drop);
  const float angle = (2.0F * fold.u - 1.0F) * cloak_wrap(y);

  // The embroidery stiffens the cloth that it covers.
  const float stiffness = 0.85F * bump(angle, 0.0F, 1.5F) * bump(y, sigil_height, 0.7F);
  const float folding = glm::mix(0.16F, 1.0F, drop) * (1.0F - stiffness);
  // A few broad billows carry the folds, so that they do not read as pleats.
  const float billow = wander(cloak_folds.dice.of(cloak_columns), 4.5F * u + 0.8F * drop);
  const float swell =
      folding * (cloak_fold_depth * fold.height + cloak_billow_depth * billow * drop);
  const vec3 position = girth_point(cloak_girths, angle, drop, swell);

  const float under_mantle = glm::mix(1.0F, 0.45F, glm::smoothstep(1.1F, 1.3F, y));
  const float charred = glm::mix(1.0F, 0.16F, progress(v, cloak_band.max, 1.0F - cloak_band.max));
  const float from_spine = angle * spline(cloak_girths, &Girth::side, drop);
  return {.position = position,
          .influence = cloak_influence(angle, y),
          .light = fold_light(fold.height, 2.0F * folding) * under_mantle * charred,
          .uv = sigil_uv({from_spine, sigil_height - y})};
}

}  // namespace

Influence cloak_influence(float angle, float y) {
  const std::vector<Chain>& chains = skeleton().cloak;
  const float across = saturate(0.5F + 0.5F * angle / cloak_wrap(y));
  return between_chains(chains, across * static_cast<float>(chains.size() - 1), y);
}

void add_cloak(Outfit& outfit) {
  constexpr int rows = 10;
  constexpr float lining_gap = 0.007F;
  constexpr float edging = 0.02F;  // As a share of the cloak's width.
  const Range body{0.0F, cloak_band.min};
  const Range tatters{cloak_band.max, 1.0F};

  const auto add = [&](Patch patch) { add_patch(outfit, cloak_surface, patch); };
  add({.finish = finish::embroidered, .columns = cloak_columns, .rows = rows, .v = body});
  add({.finish = finish::braid, .columns = cloak_columns, .v = cloak_band});
  add({.finish = finish::oxblood, .columns = cloak_columns, .rows = 2, .v = tatters});
  add({.finish = finish::braid, .rows = rows, .u = {-edging, 0.0F}, .v = body});
  add({.finish = finish::braid, .rows = rows, .u = {1.0F, 1.0F + edging}, .v = body});

  // The lining shares the cloth's rows, so that the two never cross as they bend.
  constexpr int hidden_rows = 3;
  const Range lined{body.at(static_cast<float>(hidden_rows) / rows), body.max};
  add({.finish = finish::oxblood,
       .columns = cloak_columns,
       .rows = rows - hidden_rows,
       .v = lined,
       .lift = -lining_gap});
}

}  // namespace cantrip::figure
