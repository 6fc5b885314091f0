// The wood of a plant, as lines. A limb grows to a given point from wherever that is cheapest, by
// its own length and its path from the root (after Xu and Mould, "A Procedural Method for Irregular
// Tree Models", 2012), and is as thick as what it carries (Shinozaki's pipe model, 1964).
#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "core/dice.hpp"
#include "core/directions.hpp"

namespace cantrip::models::plants {

struct WoodNode {
  vec3 position{0.0F};
  vec3 heading = up_axis;
  uint parent = 0;  ///< The root is its own.

  float path = 0.0F;      ///< Along the wood from the root.
  float overhang = 0.0F;  ///< The part of that which is off the trunk.
  float phase = 0.0F;     ///< Of its swing in the wind.

  float radius = 0.0F;
  vec3 color{1.0F};
  bool is_dead = false;
};

/// A run of nodes. A limb's first lies on its parent.
struct Limb {
  uint first = 0;
  uint end = 0;

  uint last() const { return end - 1; }
};

/// How a limb makes its way to a point.
struct Manner {
  float step = 0.4F;  ///< Between its nodes.

  /// The cosine of the angle at which it likes to leave its parent. It is also what a metre of
  /// path from the root costs, where a metre of new wood costs 1.
  float fork = 0.6F;

  float rise = 0.0F;   ///< How much it sets out upward, or downward if this is negative.
  float curl = 0.0F;   ///< The same, for how it arrives.
  float crook = 0.0F;  ///< How far it wanders, as a share of `wave`.
  float wave = 2.0F;   ///< The length of one bend.
};

/// How thick a skeleton is.
struct Girth {
  float trunk = 0.3F;  ///< A radius.
  float twig = 0.004F;

  /// What the trunk once carried and has shed, as a share of what it carries now. It makes a bare
  /// trunk taper.
  float shed = 0.5F;
};

struct Skeleton {
  std::vector<WoodNode> nodes;
  std::vector<Limb> limbs;  ///< The first is the trunk, and each comes after its parent.

  /// From under the origin, through points that start at the origin.
  Limb add_trunk(std::span<const vec3> points);

  /// From a node, through points that come after it.
  Limb add_limb(uint parent, std::span<const vec3> points, Dice dice);

  Limb add_limb(uint parent, vec3 target, const Manner& manner, Dice dice);

  /// From the best node of those runs.
  Limb reach(std::initializer_list<Limb> runs, vec3 target, const Manner& manner, Dice dice);

  /// The first of the trunk's nodes that is at least so high, or else its last.
  uint trunk_node_at(float height) const;

  /// All the nodes from that one on.
  Limb all_from(uint first) const { return {first, static_cast<uint>(nodes.size())}; }

  std::span<WoodNode> nodes_of(Limb limb) {
    return std::span(nodes).subspan(limb.first, limb.end - limb.first);
  }

  void thicken(const Girth& girth);
};

/// Points for `add_trunk`, closer together near the ground, where the roots flare.
std::vector<vec3> trunk_points(float height, const Manner& manner, Dice dice);

/// The unit vector that has that y, and that bearing from +Z.
vec3 direction_at(float height, float bearing);

/// Evenly over the sphere. It takes that roll and the next.
vec3 any_direction(Dice dice, uint roll);

/// The bearing of one of many things round a stem. Each is a golden angle on from the last, so
/// that any run of them is evenly spread.
inline float spiral_bearing(uint index) {
  return 2.39996F * static_cast<float>(index);
}

/// How far through a run of things one of them is, from 0 to 1.
inline float share_of(uint index, uint count, float offset = 0.5F) {
  return (static_cast<float>(index) + offset) / static_cast<float>(count);
}

}  // namespace cantrip::models::plants
