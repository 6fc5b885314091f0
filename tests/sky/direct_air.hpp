// The Earth's air by brute force, in doubles, from the published constants. It shares nothing with
// the code that it checks. Lengths are in kilometres, from the planet's centre.
#pragma once

#include "core/math.hpp"

namespace cantrip::test {

inline constexpr double earth_ground = 6360.0;
inline constexpr double earth_top = 6460.0;

inline dvec3 gas_scattering(double height) {
  return dvec3(5.802e-3, 13.558e-3, 33.1e-3) * std::exp(-height / 8.0);
}

inline dvec3 direct_extinction(double height) {
  const double tent = std::max(height < 25.0 ? height - 10.0 : 40.0 - height, 0.0) / 15.0;
  return gas_scattering(height) + 4.440e-3 * std::exp(-height / 1.2) +
         dvec3(0.650e-3, 1.881e-3, 0.085e-3) * tent;
}

inline double range_to_space(double radius, double cosine) {
  return -radius * cosine +
         std::sqrt(earth_top * earth_top - radius * radius * (1.0 - cosine * cosine));
}

/// By Simpson's rule, in even steps.
inline dvec3 direct_transmittance(double radius, double cosine, double range) {
  constexpr int steps = 600;
  dvec3 sum(0.0);
  for (int step = 0; step <= steps; ++step) {
    const double along = range * step / steps;
    const double here = std::sqrt(radius * radius + along * (along + 2.0 * radius * cosine));
    const double weight = step == 0 || step == steps ? 1.0 : 2.0 + 2.0 * (step % 2);
    sum += weight * direct_extinction(here - earth_ground);
  }
  return glm::exp(-sum * range / (3.0 * steps));
}

inline dvec3 direct_transmittance(double radius, double cosine) {
  return direct_transmittance(radius, cosine, range_to_space(radius, cosine));
}

}  // namespace cantrip::test
