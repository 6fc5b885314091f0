// Noise that repeats over the unit square, for generated textures.
#pragma once

#include <array>

#include "core/dice.hpp"

namespace cantrip {

inline constexpr uint lattice_roll_count = 256;

/// Pairs of numbers in [-1, 1). Looking one up costs far less than making it.
inline const std::array<vec2, lattice_roll_count> lattice_rolls = [] {
  std::array<vec2, lattice_roll_count> rolls{};
  for (uint index = 0; index < lattice_roll_count; ++index) {
    rolls[index] = {Dice{index}.signed_roll(0), Dice{index}.signed_roll(1)};
  }
  return rolls;
}();

/// Where a point lies along one axis of a lattice that repeats.
struct LatticeSpan {
  /// `period` is a power of two.
  LatticeSpan(float place, int period) {
    constexpr int lift = 1024;  // Truncation floors only what is positive.
    const int cell = static_cast<int>(place + lift) - lift;
    inside = place - static_cast<float>(cell);
    low = cell & (period - 1);
    high = (cell + 1) & (period - 1);
  }

  float inside;
  uint low;
  uint high;
};

inline const vec2& lattice_roll(Dice dice, uint x, uint y) {
  return lattice_rolls[hash(dice.key + x + (y << 12U)) % lattice_roll_count];
}

/// Perlin's gradient noise, from about -1 to 1, with `cells` across the unit square, and repeating.
inline float gradient_noise(Dice dice, vec2 uv, ivec2 cells) {
  const LatticeSpan x(uv.x * cells.x, cells.x);
  const LatticeSpan y(uv.y * cells.y, cells.y);
  const float across = ease_smooth(x.inside);
  std::array<float, 2> rows{};
  for (int row = 0; row < 2; ++row) {
    const vec2& left = lattice_roll(dice, x.low, row == 0 ? y.low : y.high);
    const vec2& right = lattice_roll(dice, x.high, row == 0 ? y.low : y.high);
    const float from_left = left.x * x.inside + left.y * (y.inside - row);
    const float from_right = right.x * (x.inside - 1.0F) + right.y * (y.inside - row);
    rows[row] = from_left + (from_right - from_left) * across;
  }
  return 1.9F * (rows[0] + (rows[1] - rows[0]) * ease_smooth(y.inside));
}

inline float cloud_noise(Dice dice, vec2 uv, ivec2 cells, int octaves) {
  float sum = 0.0F;
  float weight = 0.7F;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += weight * gradient_noise(dice, uv, cells);
    weight *= 0.5F;
    cells *= 2;
    uv += vec2(0.137F, 0.291F);
  }
  return sum;
}

inline vec2 warp_noise(Dice dice, vec2 uv, ivec2 cells, int octaves) {
  return {cloud_noise(dice.of(0), uv, cells, octaves),
          cloud_noise(dice.of(1), uv + 0.31F, cells, octaves)};
}

/// Rounded heads, from 0 to 1, with soft creases between them: one blob in each cell of a lattice.
inline float billow_noise(Dice dice, vec2 uv, ivec2 cells) {
  const LatticeSpan x(uv.x * cells.x, cells.x);
  const LatticeSpan y(uv.y * cells.y, cells.y);
  float sum = 0.0F;
  for (const vec2 corner : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)}) {
    const vec2 roll =
        lattice_roll(dice, corner.x > 0 ? x.high : x.low, corner.y > 0 ? y.high : y.low);
    const vec2 offset = corner + 0.33F * roll - vec2(x.inside, y.inside);
    const float dome = std::max(1.0F - 2.2F * glm::dot(offset, offset), 0.0F);
    const float head = dome * (0.5F + 0.5F * glm::fract(37.0F * roll.x));
    sum += head * head;
  }
  return std::sqrt(sum + 0.02F);
}

}  // namespace cantrip
