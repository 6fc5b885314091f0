#pragma once

#include "core/math.hpp"

namespace cantrip {

struct GroundPoint {
  dvec3 position{0.0};
  vec3 normal = up_axis;
};

/// Whatever effects and characters stand on. A world or a host game supplies it.
class Ground {
 public:
  virtual ~Ground() = default;

  /// The surface directly under, or over, a point.
  virtual GroundPoint under(dvec3 point) const = 0;

  /// The same, with each step eased into a ramp `ease` metres wide, for what glides over it.
  virtual dvec3 eased_under(dvec3 point, float /*ease*/) const { return under(point).position; }

  /// No ground within `radius` of a point is further than this above or below the ground there.
  /// What is projected onto the ground reaches that much further.
  virtual float unevenness(dvec3 /*centre*/, float /*radius*/) const { return 0.0F; }
};

class LevelGround final : public Ground {
 public:
  explicit LevelGround(double height = 0.0) : height_(height) {}

  GroundPoint under(dvec3 point) const override { return {{point.x, height_, point.z}, up_axis}; }

 private:
  double height_;
};

}  // namespace cantrip
