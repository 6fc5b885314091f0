#pragma once

#include <span>
#include <vector>

#include "core/math.hpp"

namespace cantrip {

/// The way that a stroke cast goes, seen from above: from the caster to where the stroke was begun,
/// and then along it, with its corners and its tremor smoothed away. Points are (x, z).
class Route {
 public:
  /// `stroke` has at least one point.
  Route(dvec2 caster, std::span<const dvec2> stroke);

  double length() const { return length_; }

  /// How much of the length comes before the stroke itself.
  double lead() const { return lead_; }

  void shift(dvec2 by) {
    for (dvec2& point : points_) {
      point += by;
    }
  }

  /// Both stop at the ends.
  dvec2 point_at(double metres) const;
  vec2 heading_at(double metres) const;

 private:
  std::vector<dvec2> points_;  ///< Evenly spaced, and at least two.
  double length_ = 0.0;
  double lead_ = 0.0;
};

}  // namespace cantrip
