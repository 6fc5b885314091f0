// Sums of noise, after Musgrave's chapters of "Texturing and Modeling: A Procedural Approach".
// Places are in units of the widest octave.
#pragma once

#include "kits/terrain/land_noise.shared.h"

namespace cantrip::terrain {

/// Within about -1 to 1.
[[gnu::flatten]] inline float rolling(vec2 place, int octaves, uint seed) {
  float sum = 0.0F;
  float weight = 1.0F;
  vec2 axis{0.96F, 0.28F};
  for (int octave = 0; octave < octaves; ++octave) {
    sum += weight * swell_along(place, axis, seed + static_cast<uint>(octave)).x;
    weight *= 0.46F;
    axis = 2.0F * next_axis(axis);
  }
  return sum;
}

/// From 0 in smooth valleys to about 1 on sharp crests.
[[gnu::flatten]] inline float ridged(vec2 place, int octaves, uint seed) {
  float sum = 0.0F;
  float weight = 0.62F;
  vec2 axis{0.96F, 0.28F};
  for (int octave = 0; octave < octaves; ++octave) {
    const float noise = swell_along(place, axis, seed + static_cast<uint>(octave)).x;
    const float crest = std::max(1.0F - std::sqrt(1.6F * noise * noise + 1e-3F), 0.0F);
    sum += weight * crest * crest;
    weight *= 0.22F + 0.3F * crest;
    axis = 2.0F * next_axis(axis);
  }
  return sum;
}

/// A smooth shift of a place, by about a third of a unit.
inline vec2 drift(vec2 place, uint seed) {
  return {rolling(place, 2, seed + 101U), rolling(place, 2, seed + 203U)};
}

/// How many octaves from `width` metres down a grid of this cell can hold.
inline int octaves_within(float width, float cell, int most) {
  return std::clamp(static_cast<int>(std::log2(width / cell)), 1, most);
}

}  // namespace cantrip::terrain
