// Places seen from above, which are (x, z).
#pragma once

#include "core/math.hpp"

namespace cantrip {

inline dvec2 from_above(dvec3 point) {
  return {point.x, point.z};
}

inline dvec3 on_level(dvec2 at) {
  return {at.x, 0.0, at.y};
}

/// The distance between two points, seen from above.
inline double level_distance(dvec3 from, dvec3 to) {
  return std::hypot(to.x - from.x, to.z - from.z);
}

}  // namespace cantrip
