// What built structures share: how a block is cut to its place, and how it falls out of it.
#pragma once

#include "core/ground.hpp"
#include "draw/stone.hpp"

namespace cantrip {

/// A block in a wall that lies in the plane z = 0.
struct Block {
  vec2 centre{0.0F};
  float angle = 0.0F;  ///< From the wall's +Y to its own, toward +X.
  vec3 half_size{0.0F};
  vec2 taper{0.0F};
  float shear = 0.0F;

  quat rotation() const { return glm::angleAxis(-angle, vec3(0.0F, 0.0F, 1.0F)); }
};

/// The unit vector at an angle from +Y toward +X.
inline vec2 from_crown(float angle) {
  return {std::sin(angle), std::cos(angle)};
}

/// The wedge of an arch or a ring round the origin, whose inner face runs clockwise between two
/// points. Its ends lie along their radii, so it meets its neighbours whatever the outline.
Block voussoir(vec2 from, vec2 to, float thickness, float depth);

/// `place` is in the list's local space.
Stone stone_of(const Block& block, uint look, Dice dice, vec3 place, quat rotation);

/// What becomes of a block that has come loose.
struct Debris {
  float gravity = 14.0F;
  float rest_time = 0.9F;
  float sink_time = 1.1F;
};

Fields fields(Tag<Debris>);

/// Seconds from coming loose until it has sunk, for a block thrown up at `speed` from `height`.
double debris_life(const Debris& debris, float height, float speed);

/// A loose block, which falls, turns a face to the ground, skids, lies there and sinks. `scale` is
/// its layer's.
class Tumble {
 public:
  Tumble(const Debris& debris, const Ground& ground, const Placement& start, vec3 velocity,
         vec3 half_size, Dice dice, float scale);

  float fall_time() const { return fall_time_; }
  dvec3 landing() const {
    return ground_.under(start_.position + dvec3(drift(fall_time_))).position;
  }
  bool has_sunk(float age) const;
  Placement at(float age) const;

 private:
  vec3 drift(float age) const;

  Debris debris_;
  const Ground& ground_;
  Placement start_;
  vec3 velocity_;
  float reach_;  ///< From its centre to a corner.
  quat lying_ = no_rotation;
  float scale_;
  float fall_time_ = 0.0F;
};

}  // namespace cantrip
