// How each kind of leaf grows on its twigs.
#pragma once

#include <array>

#include "kits/models/plants/leaf_canvas.hpp"
#include "kits/models/plants/plants.hpp"

namespace cantrip::models::plants {

/// Two ends of a range of albedos.
using Hues = std::array<vec3, 2>;

/// Lengths are in card lengths, and angles in radians.
struct SprayForm {
  float width = 0.8F;
  Hues green;
  Hues turned;
  vec3 stem_color{0.06F, 0.042F, 0.028F};

  std::array<float, 2> shoot_gaps{};  ///< Along the stem, and along the shoots that it bears.
  float shoot_angle = 0.7F;
  float straightening = 0.0F;  ///< How soon a shoot turns back to run beside the stem.
  float waywardness = 1.0F;
  float shoot_share = 0.45F;  ///< The length of the smallest shoots, by what is left of their own.
  float tip_room = 0.0F;      ///< The least distance between the ends of two shoots.

  float leaf_length = 0.1F;
  float leaf_gap = 0.03F;
  float leaf_angle = 0.8F;
  float leaf_stalk = 0.0F;    ///< In leaf lengths.
  float leafy_length = 1.0F;  ///< How much of the end of a shoot has leaves.
  int rosette = 1;            ///< Leaves at the end of a shoot.
  float taper = 0.0F;         ///< How much shorter they are.
  LeafOutline outline;
  float needle_radius = 0.0F;  ///< 0 for a broad leaf.
};

const SprayForm& spray_form(LeafKind kind);

}  // namespace cantrip::models::plants
