#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

/// From inside the shoulder, around the elbow, to the cuff.
constexpr std::array<Ring, 7> sleeve_rings{{
    {{0.17F, 1.47F, 0.0F}, {0.045F, 0.055F}},
    {{0.228F, 1.37F, 0.0F}, {0.06F, 0.068F}},
    {{0.275F, 1.255F, -0.002F}, {0.06F, 0.066F}},
    {{0.305F, 1.172F, 0.018F}, {0.062F, 0.066F}},
    {{0.31F, 1.155F, 0.085F}, {0.064F, 0.064F}},
    {{0.31F, 1.152F, 0.14F}, {0.069F, 0.067F}},
    {{0.31F, 1.15F, 0.195F}, {0.078F, 0.074F}},
}};

constexpr float sleeve_elbow = 0.5F;  // Along the rings.
constexpr float sleeve_fold_depth = 0.013F;
constexpr float bell_drop = 0.24F;  // How far the cuff hangs below the arm.
constexpr Folds sleeve_folds{.dice = {hash_name("sleeve")}, .count = 5};

/// `u` goes around from the outside of the arm, and passes under the forearm at a quarter.
SurfacePoint sleeve_surface(Side side, float u, float v) {
  const Folds::Sample fold = sleeve_folds.at(u, v);
  const float folding = glm::mix(0.3F, 1.0F, bump(v, 0.8F, 0.7F));
  vec3 position =
      tube_point(sleeve_rings, {1.0F, 0.0F, 0.0F}, u, v, sleeve_fold_depth * folding * fold.height);

  // The underside is drawn down into a point, which reaches forward under the wrist.
  const float underside = std::max(std::sin(tau * u), 0.0F);
  const float opening = std::max(v - sleeve_elbow + 0.1F, 0.0F) / (1.1F - sleeve_elbow);
  const float hang = underside * underside * std::pow(opening, 1.5F);
  position += hang * vec3(0.0F, -bell_drop, 0.035F);

  const Influence arm =
      mix(only(bone::of(Limb::upper_arm, side)), only(bone::of(Limb::forearm, side)),
          glm::smoothstep(sleeve_elbow - 0.15F, sleeve_elbow + 0.15F, v));
  const Chain& bell = skeleton().sleeves[static_cast<std::size_t>(side)];
  const float under_mantle = glm::mix(0.5F, 1.0F, progress(v, 0.15F, 0.3F));
  return {position, mix(arm, only(bell.first), saturate(1.2F * hang)),
          fold_light(fold.height, folding) * under_mantle};
}

}  // namespace

void add_sleeve(Outfit& outfit, Side side) {
  constexpr int columns = 4 * sleeve_folds.count;
  constexpr float cuff = 0.94F;
  constexpr int rows = 8;
  constexpr float lining_gap = 0.005F;
  const Surface outside = [side](float u, float v) { return sleeve_surface(side, u, v); };
  const Surface inside = [side](float u, float v) {
    SurfacePoint point = sleeve_surface(side, u, v);
    point.light = bump(v, 1.0F, 0.45F);
    return point;
  };
  add_patch(
      outfit, outside,
      {.finish = finish::ash, .columns = columns, .rows = rows, .v = {0.0F, cuff}, .side = side});
  add_patch(outfit, outside,
            {.finish = finish::braid, .columns = columns, .v = {cuff, 1.0F}, .side = side});
  add_patch(outfit, inside,
            {.finish = finish::oxblood,
             .columns = columns,
             .rows = 2,
             .v = {cuff * (rows - 2) / rows, cuff},
             .lift = -lining_gap,
             .side = side});
}

}  // namespace cantrip::figure
