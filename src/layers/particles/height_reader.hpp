#pragma once

#include <span>

#include "core/ground.hpp"
#include "draw/draw_list.hpp"
#include "draw/ground_chart.shared.h"
#include "draw/relief.shared.h"

namespace cantrip {

/// `ground_plain`, unless the list has a chart or a relief.
uint ground_form_in(const DrawList& list);

/// What the kernels read of the ground, on the CPU. Places and heights are from `origin()`.
class HeightReader {
 public:
  /// From a list's records, with an origin in its local space.
  explicit HeightReader(const DrawList& list);

  /// From the ground itself, with an origin in the world. It gives what a list would, near a place.
  HeightReader(const Ground& ground, dvec3 place);

  uint form() const { return form_; }
  dvec3 origin() const { return origin_; }

  float relief_height(vec2 place, float ease) const;

  /// Along +X, and then the same of the next row. All are `unknown` where the chart has no tile.
  vec4 cell_corners(int level, ivec2 cell, float unknown) const;

 private:
  uint form_;
  dvec3 origin_{0.0};
  const Ground* ground_ = nullptr;
  const Relief* relief_ = nullptr;
  std::span<const GroundTile> tiles_;
};

}  // namespace cantrip
