#pragma once

#include "fx/gains.hpp"
#include "fx/variants.hpp"
#include "schema/field.hpp"

namespace cantrip {

/// The `global.` parameters that are not gains. They apply only forward.
struct Globals {
  float time_scale = 1.0F;
  int max_casts = 8;
};

Fields fields(Tag<Globals>);

}  // namespace cantrip
