// The geometry in a draw list, whatever types of layer put it there.
#pragma once

#include <vector>

#include "draw/draw_list.hpp"

namespace cantrip::test {

struct DrawnShape {
  std::vector<vec3> points;  ///< Centres, ends and corners, in the list's space.
  std::vector<float> sizes;  ///< Widths and radii.
};

DrawnShape shape_of(const DrawList& list);

/// The shape turned and then scaled about the list's origin.
DrawnShape transformed(DrawnShape shape, quat rotation, float scale);

/// The farthest that a point or a size differs, in metres. It is infinite if their counts do.
float difference(const DrawnShape& left, const DrawnShape& right);

}  // namespace cantrip::test
