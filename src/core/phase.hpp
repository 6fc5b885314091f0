// Things that go round. Ages can reach days, so these wrap in doubles before they make a float.
#pragma once

#include "core/math.hpp"

namespace cantrip {

inline constexpr double degrees_per_turn = 360.0;

/// The share of the current cycle that is done, from 0 to 1.
inline float phase_of(double cycles) {
  return static_cast<float>(cycles - std::floor(cycles));
}

/// The same in radians.
inline float angle_of(double turns) {
  return tau * phase_of(turns);
}

/// What is left after whole periods. It keeps the sign of `value`.
inline float wrap_to_period(double value, double period) {
  return static_cast<float>(std::fmod(value, period));
}

/// Steps of the golden ratio fill the range from 0 to 1 evenly at any count, with each far from the
/// one before. Adding more moves none.
inline constexpr float golden_step = std::numbers::phi_v<float> - 1.0F;

template <typename Index>
float golden_sequence(Index index, float start = 0.0F) {
  return glm::fract(start + golden_step * static_cast<float>(index));
}

}  // namespace cantrip
