#pragma once

#include <cantrip/fx.hpp>

namespace tiny {

using namespace cantrip;

/// The game's own ground: a rolling hollow. Sparks bounce on it, and the cursor finds it.
class Hills final : public Ground {
 public:
  static double height(double x, double z) {
    const double rolls = 0.35 * std::sin(0.31 * x + 0.6) * std::cos(0.27 * z);
    const double far_slopes = 1.0 + 0.5 * std::sin(0.13 * x - 0.17 * z);
    return rolls + 0.1 * std::sin(0.8 * x + 0.6 * z) + 0.0011 * (x * x + z * z) * far_slopes;
  }

  static dvec3 at(double x, double z) { return {x, height(x, z), z}; }

  GroundPoint under(dvec3 point) const override {
    constexpr double step = 0.01;
    const dvec3 here = at(point.x, point.z);
    const dvec3 normal =
        glm::cross(at(point.x, point.z + step) - here, at(point.x + step, point.z) - here);
    return {here, glm::normalize(normal)};
  }
};

}  // namespace tiny
