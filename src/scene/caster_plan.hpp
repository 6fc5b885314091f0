#pragma once

#include "scenario/entity.hpp"

namespace cantrip {

/// A `caster` entity.
struct CasterPlan {
  dvec2 place{0.0};
  float yaw = 0.0F;  ///< In degrees.
};

EntityType caster_type();

}  // namespace cantrip
