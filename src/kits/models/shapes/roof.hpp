#pragma once

#include "kits/models/shapes/solids.hpp"

namespace cantrip::models {

enum class RoofStyle { gable, hip, none };

/// Its origin is in the middle of the top of the walls that it covers. Its ridge runs along X.
struct RoofShape {
  vec3 size{4.0F, 1.5F, 3.0F};
  RoofStyle style = RoofStyle::gable;
  float overhang = 0.3F;
  float thickness = 0.1F;
  float sag = 0.0F;
  float ridge = 0.08F;
  bool has_gables = true;
};

Fields fields(Tag<RoofShape>);
Patches patches_of(const RoofShape& roof);

}  // namespace cantrip::models
