#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

constexpr std::array<Girth, 4> torso_girths{{
    {.y = 1.48F, .side = 0.17F, .back = 0.09F, .front = 0.095F},
    {.y = 1.35F, .side = 0.19F, .back = 0.115F, .front = 0.135F},
    {.y = 1.21F, .side = 0.165F, .back = 0.11F, .front = 0.125F},
    {.y = 1.07F, .side = 0.135F, .back = 0.095F, .front = 0.1F},
}};

constexpr std::array<Girth, 5> skirt_girths{{
    {.y = 1.07F, .side = 0.14F, .back = 0.1F, .front = 0.105F},
    {.y = 0.84F, .side = 0.195F, .back = 0.15F, .front = 0.15F},
    {.y = 0.61F, .side = 0.228F, .back = 0.185F, .front = 0.187F},
    {.y = 0.38F, .side = 0.255F, .back = 0.215F, .front = 0.22F},
    {.y = 0.14F, .side = 0.285F, .back = 0.25F, .front = 0.25F},
}};

constexpr Folds skirt_folds{.dice = {hash_name("skirt")}, .count = 11};
constexpr float skirt_fold_depth = 0.026F;

float skirt_folding(float v) {
  return glm::mix(0.25F, 1.0F, v);
}

/// The cloak keeps the light from the back of the robe.
float light_beside_cloak(float angle) {
  return glm::mix(0.4F, 1.0F, glm::smoothstep(-0.6F, 0.5F, around(angle).z));
}

SurfacePoint torso_surface(float u, float v) {
  const float gather = std::cos(tau * 10.0F * u) * bump(v, 0.67F, 0.6F);
  const vec3 position = girth_point(torso_girths, tau * u, v, 0.004F * gather);
  const float under_mantle = glm::mix(0.45F, 1.0F, progress(v, 0.2F, 0.4F));
  return {position, trunk_at(position.y),
          fold_light(gather, 0.5F) * under_mantle * light_beside_cloak(tau * u)};
}

/// The lapel that crosses the chest from the left collarbone to the right of the waist.
SurfacePoint lapel_surface(float u, float v) {
  constexpr float width = 0.035F;  // In turns around the torso.
  const vec3 position =
      girth_point(torso_girths, tau * (glm::mix(0.57F, 0.41F, v) + width * u), 0.82F * v, 0.007F);
  return {position, trunk_at(position.y), 0.8F};
}

SurfacePoint skirt_surface(float u, float v) {
  const Folds::Sample fold = skirt_folds.at(u, v);
  const float angle = tau * fold.u;
  const vec3 position =
      girth_point(skirt_girths, angle, v, skirt_fold_depth * skirt_folding(v) * fold.height);
  return {position, skirt_influence(angle, position.y),
          fold_light(fold.height, 1.0F) * light_beside_cloak(angle)};
}

/// A panel that rides on the skirt's ridges, and ends in a point.
SurfacePoint tabard_surface(float u, float v) {
  constexpr float sigil_scale = 2.5F;
  constexpr float sigil_y = 0.62F;
  const float across = 2.0F * u - 1.0F;
  const float drop = v * (0.86F - 0.1F * std::abs(across));
  const float half_width = glm::mix(0.07F, 0.09F, drop);
  const float angle = pi + across * half_width / spline(skirt_girths, &Girth::side, drop);
  const vec3 position =
      girth_point(skirt_girths, angle, drop, 0.008F + skirt_fold_depth * skirt_folding(drop));
  // The panel is longer than a repeat of the scaled sigil, so its top takes plain cloth.
  const float below_sigil = std::max(sigil_scale * (sigil_y - position.y), -0.5F);
  return {.position = position,
          .influence = skirt_influence(angle, position.y),
          .uv = sigil_uv({sigil_scale * position.x, below_sigil})};
}

void add_tabard(Outfit& outfit) {
  constexpr int rows = 7;
  constexpr float edging = 0.11F;
  const auto add = [&](Patch patch) { add_patch(outfit, tabard_surface, patch); };
  add({.finish = finish::embroidered, .columns = 4, .rows = rows});
  add({.finish = finish::braid, .rows = rows, .u = {-edging, 0.0F}});
  add({.finish = finish::braid, .rows = rows, .u = {1.0F, 1.0F + edging}});
  add({.finish = finish::braid, .columns = 4, .u = {-edging, 1.0F + edging}, .v = {1.0F, 1.035F}});
}

}  // namespace

Influence skirt_influence(float angle, float y) {
  const std::vector<Chain>& chains = skeleton().skirt;
  return between_chains(chains, angle / tau * static_cast<float>(chains.size()), y);
}

void add_robe(Outfit& outfit) {
  constexpr int skirt_columns = 4 * skirt_folds.count;
  constexpr float border = 0.93F;
  add_patch(outfit, torso_surface, {.finish = finish::ash, .columns = 20, .rows = 3});
  add_patch(outfit, lapel_surface, {.finish = finish::braid, .rows = 6});
  add_patch(outfit, skirt_surface,
            {.finish = finish::ash, .columns = skirt_columns, .rows = 6, .v = {0.0F, border}});
  add_patch(outfit, skirt_surface,
            {.finish = finish::oxblood, .columns = skirt_columns, .v = {border, 1.0F}});
  add_tabard(outfit);
}

}  // namespace cantrip::figure
