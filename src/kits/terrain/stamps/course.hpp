#pragma once

#include <functional>

#include "kits/terrain/stamps/stamps.hpp"

namespace cantrip::terrain {

/// A stamp's path as a smooth line of short, straight pieces.
class Course {
 public:
  struct Station {
    vec2 place{0.0F};
    float along = 0.0F;  ///< In metres from the start.
    float value = 0.0F;  ///< The stamp's own, such as a height.
  };

  /// How a cell lies to the course.
  struct Bearing {
    std::size_t index = 0;
    vec2 place{0.0F};
    float distance = 0.0F;
    float along = 0.0F;
    float value = 0.0F;
  };

  /// Its pieces are about `step` metres long. It winds to each side by up to `wiggle`.
  Course(const Points& path, float step, float wiggle, uint seed);

  std::vector<Station> stations;

  float length() const { return stations.back().along; }

  /// Visits each cell within `reach` once. `along` and `value` are smooth, even inside a bend.
  void for_cells(const Sheet& sheet, float reach,
                 const std::function<void(const Bearing&)>& visit) const;
};

}  // namespace cantrip::terrain
