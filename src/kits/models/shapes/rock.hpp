#pragma once

#include "kits/models/shapes/solids.hpp"

namespace cantrip::models {

struct RockShape {
  vec3 size{2.0F, 1.4F, 1.7F};
  int seed = 1;
  float wear = 0.4F;
  float strata = 0.3F;
  float moss = 0.4F;
  float sink = 0.25F;
  int segments = 28;
};

Fields fields(Tag<RockShape>);
Patches patches_of(const RockShape& rock);

}  // namespace cantrip::models
