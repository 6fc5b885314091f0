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
    {{1.752F, 0.19F}, {1.53F, 0.125F}, 0.094F},
    {{1.795F, 0.12F}, {1.505F, 0.085F}, 0.112F},
    {{1.822F, 0.04F}, {1.495F, 0.015F}, 0.122F},
    {{1.82F, -0.04F}, {1.495F, -0.06F}, 0.118F},
    {{1.79F, -0.118F}, {1.525F, -0.115F}, 0.098F},
    {{1.745F, -0.19F}, {1.585F, -0.138F}, 0.068F},
    {{1.668F, -0.24F}, {1.595F, -0.17F}, 0.05F},
    {{1.572F, -0.25F}, {1.552F, -0.198F}, 0.039F},
    {{1.485F, -0.25F}, {1.478F, -0.216F}, 0.025F},
    {{1.4F, -0.25F}, {1.4F, -0.242F}, 0.005F},
}};

constexpr float tail_start = 5.0F / 9.0F;  // At the sixth slice.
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
  // Creases fan out from the throat, where the cloth is gathered.
  const float crease = std::sin(tau * (4.6F * v + 0.7F * down) + 0.9F * std::sin(angle));
  const float creasing = saturate(1.6F * bump(v, 0.42F, 0.4F)) * bump(down, 0.6F, 0.62F);
  const float half_width =
      spline(hood_slices, &HoodSlice::half_width, v) + 0.009F * crease * creasing;
  // The opening is cut back at the cheeks, which leaves a peak over the brow.
  const float cut_back = 0.035F * bump(v, 0.0F, 0.3F) * std::abs(std::sin(angle));

  const vec3 position{-std::sin(angle) * half_width * arch, side_view.x, side_view.y - cut_back};
  const float in_scarf =
      glm::mix(0.55F, 1.0F, saturate(progress(position.y, 1.53F, 0.12F) + v * v));
  return {position, hood_influence(position, v), fold_light(crease, creasing) * in_scarf};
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
  add_patch(outfit, cord(crest, {1.0F, 0.0F, 0.0F}, [](float) { return 0.003F; }),
            {.finish = finish::brass, .columns = 3, .rows = 16});

  const Chain& tail = skeleton().hood;
  const vec3 tip = tail.points.back();
  const std::vector<Ring> weight{{tip + 0.012F * up_axis, vec2(0.007F)},
                                 {tip - 0.014F * up_axis, vec2(0.014F)},
                                 {tip - 0.055F * up_axis, vec2(0.001F)}};
  add_patch(outfit, rigid_tube(weight, {0.0F, 0.0F, 1.0F}, chain_at(tail, tip.y)),
            {.finish = finish::brass, .columns = 5, .rows = 2});
}

/// Cloth bunched around the neck, which dips in front.
SurfacePoint scarf_surface(float u, float v) {
  static constexpr std::array<Girth, 5> girths{{
      {.y = 1.585F, .side = 0.09F, .back = 0.1F, .front = 0.08F},
      {.y = 1.578F, .side = 0.132F, .back = 0.135F, .front = 0.135F},
      {.y = 1.552F, .side = 0.155F, .back = 0.152F, .front = 0.16F},
      {.y = 1.522F, .side = 0.168F, .back = 0.162F, .front = 0.174F},
      {.y = 1.495F, .side = 0.14F, .back = 0.13F, .front = 0.135F},
  }};
  const float angle = tau * u;
  const float wrinkle = std::sin(tau * 2.3F * v + angle);
  vec3 position = girth_point(girths, angle, v, 0.007F * wrinkle);
  position.y -= 0.038F * bump(u, 0.5F, 0.3F) + 0.015F * bump(std::cos(angle), 1.0F, 1.0F);
  return {position, only(bone::chest), 0.75F * fold_light(wrinkle, 1.0F)};
}

}  // namespace

void add_hood(Outfit& outfit) {
  constexpr float band = 0.058F;
  const auto add = [&](Patch patch) {
    patch.columns = hood_columns;
    add_patch(outfit, hood_surface, patch);
  };
  add({.finish = finish::braid, .v = {0.0F, band}});
  add({.finish = finish::indigo, .rows = 18, .v = {band, 1.0F}});
  add_patch(outfit, hood_lining,
            {.finish = finish::oxblood,
             .columns = hood_columns,
             .rows = 2,
             .v = {0.0F, 0.26F},
             .lift = -0.01F});
  add_hood_rim(outfit);
  add_hood_brass(outfit);
  add_patch(outfit, scarf_surface, {.finish = finish::oxblood, .columns = 20, .rows = 7});
}

}  // namespace cantrip::figure
