#pragma once

#include "assets/model.hpp"

namespace cantrip {

/// How a looping walk or run covers the ground, in the model's own units.
struct Gait {
  float speed = 0.0F;  ///< At which its planted feet do not slide. 0 if it has no feet that move.
  vec3 travel{0.0F};   ///< How far one cycle moves the whole model, if it is not played in place.
};

/// Follows the lowest of the joints that swing far, and takes its speed while it is down.
Gait measure_gait(const Model& model, int clip);

}  // namespace cantrip
