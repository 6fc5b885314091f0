#pragma once

#include <array>

#include "kits/models/shapes/roof.hpp"

namespace cantrip::models {

enum class WallBuild { plain, quoined, framed, boarded, logs };

/// The letters of a wall's plan.
enum class Bay : char { blank = '.', window = 'w', small_window = 's', door = 'd', gate = 'g' };

inline constexpr std::string_view bay_letters = ".wsdg";
inline constexpr std::size_t most_bays = 16;

/// A wall's bays from left to right, for each storey from the ground up and then for its gable.
using WallPlan = std::vector<std::vector<Bay>>;

/// It stands on its origin, with its front toward +Z and its ridge along X.
struct HouseShape {
  vec3 size{8.0F, 2.8F, 5.5F};
  int storeys = 1;
  WallBuild build = WallBuild::quoined;
  float plinth = 0.35F;
  float footing = 1.5F;

  RoofStyle roof = RoofStyle::gable;
  float pitch = 42.0F;
  float overhang = 0.45F;
  float thickness = 0.09F;
  int chimneys = 1;

  bool has_shutters = true;
  bool has_hoods = false;
  float lit = 0.6F;
  int seed = 1;

  /// Front, right, back and left. One that is absent gets as many windows as suit it.
  std::array<std::optional<WallPlan>, 4> walls;
};

Fields fields(Tag<HouseShape>);
Patches patches_of(const HouseShape& house);

}  // namespace cantrip::models
