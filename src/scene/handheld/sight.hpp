#pragma once

#include "core/ground.hpp"

namespace cantrip {

/// The least angle, in radians, by which the line from an eye to a point clears the ground between
/// them. It is below 0 if the ground hides the point.
inline double sight_clearance(const Ground& ground, dvec3 eye, dvec3 point, int samples) {
  const double distance = glm::distance(eye, point);
  double least = std::numeric_limits<double>::max();
  for (int sample = 1; sample <= samples; ++sample) {
    // Closer together near the eye, where a small rise hides a great deal.
    const double along = std::pow(static_cast<double>(sample) / (samples + 0.5), 1.6);
    const dvec3 passed = glm::mix(eye, point, along);
    least = std::min(least, (passed.y - ground.under(passed).position.y) / (along * distance));
  }
  return least;
}

}  // namespace cantrip
