// How stones, boards and slates are laid in courses, in a way that repeats over the unit square.
#pragma once

#include "core/tiling_noise.hpp"

namespace cantrip::models {

struct Bond {
  int courses = 8;           ///< Even, if they are staggered.
  int units = 4;             ///< Along a course.
  vec2 unevenness{0.0F};     ///< How far joints and beds stray, as a share of a unit, under a half.
  bool is_staggered = true;  ///< By half a unit. Otherwise courses start anywhere.
};

/// A point in one unit of a bond.
struct Laid {
  Dice dice;    ///< The unit's own.
  vec2 inside;  ///< From 0 to 1.
  vec2 size;    ///< Of the unit, in the square.

  /// To its nearest joint and its nearest bed, in the square.
  vec2 margins() const { return glm::min(inside, 1.0F - inside) * size; }

  /// To its outline, if its corners are rounded by `radius`.
  float depth(float radius) const {
    const vec2 beyond = radius - margins();
    return radius - glm::length(glm::max(beyond, 0.0F)) -
           std::min(std::max(beyond.x, beyond.y), 0.0F);
  }
};

/// One of `count` uneven intervals of the unit line, which repeats.
struct UnevenSpan {
  UnevenSpan(Dice dice, float place, int count, float unevenness) {
    const float scaled = glm::fract(place) * static_cast<float>(count);
    const auto start_of = [&](int span) {
      return static_cast<float>(span) + unevenness * dice.signed_roll((span + count) % count);
    };
    int span = static_cast<int>(scaled);
    span += scaled < start_of(span) ? -1 : static_cast<int>(scaled >= start_of(span + 1));
    const float start = start_of(span);
    const float width = start_of(span + 1) - start;
    index = (span + count) % count;
    inside = (scaled - start) / width;
    length = width / static_cast<float>(count);
  }

  uint index;
  float inside;
  float length;
};

inline Laid laid_at(const Bond& bond, Dice dice, vec2 uv) {
  const UnevenSpan course(dice, uv.y, bond.courses, bond.unevenness.y);
  const Dice row = dice.of(100 + course.index);
  const float shift = bond.is_staggered ? 0.5F * static_cast<float>(course.index % 2) /
                                              static_cast<float>(bond.units)
                                        : row.roll(99);
  const UnevenSpan unit(row, uv.x + shift, bond.units, bond.unevenness.x);
  return {row.of(100 + unit.index), {unit.inside, course.inside}, {unit.length, course.length}};
}

/// A unit's own colour: lighter or darker by up to `shade`, and warmer or cooler by up to `hue`.
inline vec3 cast_of(Dice dice, float shade, float hue) {
  return (1.0F + shade * dice.signed_roll(20)) *
         (1.0F + hue * dice.signed_roll(21) * vec3(1.0F, 0.15F, -1.1F));
}

/// Rises smoothly from 0 to 1 between two values, which may be in either order.
inline float rise_between(float from, float to, float value) {
  return ease_smooth(saturate((value - from) / (to - from)));
}

}  // namespace cantrip::models
