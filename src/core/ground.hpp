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
};

class LevelGround final : public Ground {
 public:
  explicit LevelGround(double height = 0.0) : height_(height) {}

  GroundPoint under(dvec3 point) const override { return {{point.x, height_, point.z}, up_axis}; }

 private:
  double height_;
};

}  // namespace cantrip
