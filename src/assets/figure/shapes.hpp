// The curves that garments are cut from: splines through profile tables, tubes and folds.
#pragma once

#include <array>
#include <span>

#include "core/dice.hpp"
#include "core/math.hpp"

namespace cantrip::figure {

/// A Catmull-Rom curve through one column of a table, whose rows lie evenly over `t` from 0 to 1.
template <typename Table, typename Row, typename Value>
Value spline(const Table& table, Value Row::* column, float t) {
  const int last = static_cast<int>(table.size()) - 1;
  const float place = t * static_cast<float>(last);
  const int row = std::clamp(static_cast<int>(place), 0, last - 1);
  const Value from = table[row].*column;
  const Value to = table[row + 1].*column;
  const Value chord = to - from;
  const Value leaving = row > 0 ? (to - table[row - 1].*column) * 0.5F : chord;
  const Value arriving = row + 1 < last ? (table[row + 2].*column - from) * 0.5F : chord;
  const float s = place - static_cast<float>(row);
  return from + chord * s +
         ((leaving - chord) * (1.0F - s) - (arriving - chord) * s) * s * (1.0F - s);
}

/// One level of a garment that hangs around the body, in metres from the body's axis.
struct Girth {
  float y = 0.0F;
  float side = 0.0F;
  float back = 0.0F;
  float front = 0.0F;
};

/// The point at `angle` (see `around`) and `t` of the way down the table, moved out by `swell`.
vec3 girth_point(std::span<const Girth> table, float angle, float t, float swell = 0.0F);

/// One cross-section of a tube.
struct Ring {
  vec3 centre{0.0F};
  vec2 radii{0.0F};  ///< Toward the tube's `seam`, and across it.
};

/// The point `u` of the way around a tube from the direction `seam`, and `t` of the way along it.
/// The tube must never run parallel to `seam`.
vec3 tube_point(std::span<const Ring> rings, vec3 seam, float u, float t, float swell = 0.0F);

/// Hanging folds of uneven width and depth.
///
/// The mesh is moved to the folds, not the folds sampled by the mesh: every ridge and valley stays
/// on a column of vertices, so a few columns a fold are enough.
struct Folds {
  Dice dice;
  int count = 8;

  struct Sample {
    float u = 0.0F;       ///< Where this column lies across the cloth.
    float height = 0.0F;  ///< From -1 in the deepest valley to 1 on the highest ridge.
  };

  /// `u` runs across the folds and `v` down them, from 0 to 1. Both edges agree, so it can wrap.
  Sample at(float u, float v) const;
};

/// The share of light that reaches a fold's `height`, where folds have `strength` from 0 to 1.
float fold_light(float height, float strength);

/// 1 at `centre`, falling smoothly to 0 at `reach` from it.
inline float bump(float x, float centre, float reach) {
  return ease_smooth(saturate(1.0F - std::abs(x - centre) / reach));
}

}  // namespace cantrip::figure
