// The lie of open ground, for what must lean with it or dig into it. Any other ground has none: a
// floor is level between its steps, and things stand upright on it.
#pragma once

#include "core/ground.hpp"
#include "draw/masonry.hpp"

namespace cantrip {

struct Incline {
  vec2 gradient{0.0F};  ///< The rise for each metre along x and along z.

  bool is_level() const { return gradient == vec2(0.0F); }
  float steepness() const { return glm::length(gradient); }
  float rise_to(vec3 offset) const { return gradient.x * offset.x + gradient.y * offset.z; }
  vec3 normal() const { return glm::normalize(vec3(-gradient.x, 1.0F, -gradient.y)); }
  Incline operator*(float share) const { return {gradient * share}; }

  /// A rotation, leant so that its up follows the normal.
  quat tipped(quat rotation) const;

  /// The height of the lowest ground under something that reaches `radius` from a point.
  float lowest_round(float height, float radius) const { return height - steepness() * radius; }
};

/// Of the plane that best fits the ground on a circle. It changes smoothly as the circle moves.
Incline incline_round(const Ground& ground, dvec3 centre, float radius);

/// As much of that as a flat thing takes: all if it lies level and near the ground for its size,
/// and none if it is high or on edge. `up` is its own.
Incline incline_taken(const Ground& ground, dvec3 centre, vec3 up, float radius);

/// How far the ground on a circle lies below its centre, at most.
float drop_round(const Ground& ground, dvec3 centre, float radius);

/// Where a loose block is, if on open ground it lies with the slope wherever it has skidded to.
Placement tumbled_onto(const Ground& ground, const Tumble& tumble, vec3 half_size, float age);

}  // namespace cantrip
