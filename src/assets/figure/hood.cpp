#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

/// A slice of the hood, between two points of its side view, which are each a height and a depth.
struct HoodSlice {
  vec2 crest{0.0F};
  vec2 throat{0.0F};
  float half_width = 0.0F;
};

/// From the face, over the skull, and down the tail.
constexpr std::array<HoodSlice, 10> hood_slices{{
    {{1.775F, 0.185F}, {1.5F, 0.115F}, 0.098F},
    {{1.812F, 0.115F}, {1.485F, 0.08F}, 0.118F},
    {{1.835F, 0.025F}, {1.485F, 0.01F}, 0.128F},
    {{1.832F, -0.065F}, {1.495F, -0.065F}, 0.122F},
    {{1.812F, -0.15F}, {1.55F, -0.118F}, 0.095F},
    {{1.775F, -0.225F}, {1.635F, -0.155F}, 0.06F},
    {{1.695F, -0.275F}, {1.635F, -0.205F}, 0.04F},
    {{1.585F, -0.283F}, {1.57F, -0.232F}, 0.03F},
    {{1.485F, -0.278F}, {1.48F, -0.246F}, 0.019F},
    {{1.39F, -0.274F}, {1.39F, -0.266F}, 0.005F},
}};

constexpr float tail_start = 5.0F / 9.0F;
constexpr int hood_columns = 24;

Influence hood_influence(vec3 position, float v) {
  const Influence skull =
      mix(only(bone::chest), only(bone::head), glm::smoothstep(1.49F, 1.63F, position.y));
  return mix(skull, chain_at(skeleton().hood, position.y), progress(v, tail_start - 0.05F, 0.1F));
}

/// `u` goes around from the crest, by way of the right cheek. `v` goes back from the face.
SurfacePoint hood_surface(float u, float v) {
  const float angle = tau * u;
  const float down = 0.5F - 0.5F * std::cos(angle);
  const vec2 side_view = glm::mix(spline(hood_slices, &HoodSlice::crest, v),
                                  spline(hood_slices, &HoodSlice::throat, v), down);

  // Narrowing the top of the slice makes a pointed arch of it.
  const float arch = glm::mix(0.5F, 1.08F, ease_out(down, 2.6F));
  // Creases sag from the back of the skull toward the throat.
  const float crease = std::sin(tau * (4.2F * v + 1.5F * down) + 0.9F * std::sin(angle));
  const float creasing = bump(v, 0.4F, 0.42F) * bump(down, 0.62F, 0.62F);
  const float half_width =
      spline(hood_slices, &HoodSlice::half_width, v) + 0.011F * crease * creasing;
  // The opening is cut back at the cheeks, which leaves a peak over the brow.
  const float cut_back = 0.03F * bump(v, 0.0F, 0.3F) * std::abs(std::sin(angle));

  const vec3 position{-std::sin(angle) * half_width * arch, side_view.x, side_view.y - cut_back};
  const float in_scarf =
      glm::mix(0.55F, 1.0F, saturate(progress(position.y, 1.53F, 0.12F) + v * v));
  return {position, hood_influence(position, v), fold_light(crease, 0.8F * creasing) * in_scarf};
}

SurfacePoint hood_lining(float u, float v) {
  SurfacePoint point = hood_surface(u, v);
  point.light = 0.5F * bump(v, 0.0F, 0.2F);
  return point;
}

void add_hood_rim(Outfit& outfit) {
  // The roll starts and ends under the chin, and thins to the peak.
  const auto edge = [](float t) { return hood_surface(t - 0.5F, 0.0F); };
  const auto thickness = [](float t) { return 0.011F + 0.009F * std::abs(std::sin(tau * t)); };
  add_patch(outfit, cord(edge, {0.0F, 0.0F, 1.0F}, thickness),
            {.finish = finish::oxblood, .columns = 5, .rows = hood_columns});
}

/// Piping along the crest, and a weight on the end of the tail.
void add_hood_brass(Outfit& outfit) {
  const auto crest = [](float t) { return hood_surface(0.0F, t); };
  add_patch(outfit, cord(crest, {1.0F, 0.0F, 0.0F}, [](float) { return 0.0045F; }),
            {.finish = finish::brass, .columns = 3, .rows = 16});

  const std::vector<Ring> weight{{{0.0F, 1.405F, -0.27F}, vec2(0.008F)},
                                 {{0.0F, 1.372F, -0.27F}, vec2(0.017F)},
                                 {{0.0F, 1.325F, -0.27F}, vec2(0.001F)}};
  add_patch(outfit, rigid_tube(weight, {0.0F, 0.0F, 1.0F}, chain_at(skeleton().hood, 1.38F)),
            {.finish = finish::brass, .columns = 5, .rows = 2});
}

/// Cloth bunched around the neck, which dips in front.
SurfacePoint scarf_surface(float u, float v) {
  static constexpr std::array<Girth, 4> girths{{
      {.y = 1.59F, .side = 0.1F, .back = 0.11F, .front = 0.07F},
      {.y = 1.575F, .side = 0.15F, .back = 0.15F, .front = 0.13F},
      {.y = 1.54F, .side = 0.172F, .back = 0.168F, .front = 0.158F},
      {.y = 1.5F, .side = 0.16F, .back = 0.15F, .front = 0.14F},
  }};
  const float angle = tau * u;
  const float wrinkle = std::sin(tau * 2.0F * v + 2.0F * angle);
  vec3 position = girth_point(girths, angle, v, 0.006F * wrinkle);
  position.y -= 0.045F * bump(u, 0.5F, 0.3F) + 0.015F * std::abs(std::cos(angle));
  return {position, only(bone::chest), fold_light(wrinkle, 0.7F)};
}

}  // namespace

void add_hood(Outfit& outfit) {
  constexpr Range band{0.02F, 0.055F};
  const auto add = [&](Patch patch) {
    patch.columns = hood_columns;
    add_patch(outfit, hood_surface, patch);
  };
  add({.finish = finish::braid, .v = {0.0F, band.max}});
  add({.finish = finish::indigo, .rows = 15, .v = {band.max, 1.0F}});
  add_patch(
      outfit, hood_lining,
      {.finish = finish::oxblood, .columns = 12, .rows = 3, .v = {0.0F, 0.3F}, .lift = -0.01F});
  add_hood_rim(outfit);
  add_hood_brass(outfit);
  add_patch(outfit, scarf_surface, {.finish = finish::indigo, .columns = 20, .rows = 5});
}

}  // namespace cantrip::figure
