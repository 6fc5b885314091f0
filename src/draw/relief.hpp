#pragma once

#include "core/ground.hpp"
#include "draw/relief.shared.h"

namespace cantrip {

/// The height of a relief at (x, z) from its origin. `ease` is that of `raised_by`.
float relief_height(const Relief& relief, vec2 place, float ease = 0.0F);

/// A level floor through the world's origin, which a relief may be laid over.
class ReliefGround final : public Ground {
 public:
  /// The relief must outlive its use here. Null takes it away.
  void set_relief(const Relief* relief) { relief_ = relief; }
  const Relief* relief() const { return relief_; }

  GroundPoint under(dvec3 point) const override;
  dvec3 eased_under(dvec3 point, float ease) const override;
  float unevenness(dvec3 centre, float radius) const override;

 private:
  const Relief* relief_ = nullptr;
};

}  // namespace cantrip
