#pragma once

#include <functional>

#include "core/math.hpp"

namespace cantrip {

/// A generated shape at one point.
struct ShapePoint {
  float coverage = 0.0F;
  float endurance = 0.0F;  ///< From 0 to 1. What has more is hotter, and dissolves later.
  float height = 0.0F;     ///< Of the relief, toward the viewer, in widths of the shape.
};

/// From a uv in the unit square, with v toward the shape's tip.
using ShapePainter = std::function<ShapePoint(vec2 uv)>;

ShapePainter shape_painter(uint shape, uint variant);

/// Three unrelated noises from 0 to 1, which repeat with the unit square.
vec3 turbulence_at(vec2 uv);

}  // namespace cantrip
