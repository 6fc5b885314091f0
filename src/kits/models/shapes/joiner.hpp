// The timbers, doors and windows of a house.
#pragma once

#include "core/dice.hpp"
#include "kits/models/shapes/house.hpp"

namespace cantrip::models {

/// A hole in a wall.
struct Opening {
  Bay bay = Bay::window;
  vec2 low{0.0F};
  vec2 high{0.0F};

  vec2 size() const { return high - low; }
  vec2 centre() const { return 0.5F * (low + high); }
  bool is_doorway() const { return bay == Bay::door || bay == Bay::gate; }
};

/// Works on one wall at a time, whose face is at z = 0, with x to the right and z outward.
class Joiner {
 public:
  explicit Joiner(const HouseShape& house) : house_(house), dice_(Dice{9}.of(house.seed)) {}

  void face(const mat4& house_from_wall) { house_from_wall_ = house_from_wall; }

  /// A new number each time, from -1 to 1.
  float stray() { return dice_.signed_roll(rolls_++); }

  /// As they are, but for the wall's frame.
  void add(Patches patches);

  /// All of one trade, with a shade and a grain of their own.
  void add_piece(Trade trade, Patches patches, const mat4& wall_from_piece);

  void add_block(Trade trade, vec3 centre, vec3 size, float bevel = 0.012F);

  /// Its section is its width on the wall, and its depth.
  void add_beam(Trade trade, vec3 from, vec3 to, vec2 section);

  /// `recess` is how far behind the wall's face its glass or its leaves are.
  void fit(const Opening& opening, float recess);

  Patches take() { return std::move(patches_); }

 private:
  void add_surround(const Opening& opening);
  void add_window(const Opening& opening, float z);
  void add_door(const Opening& opening, float z);
  void add_leaf(Trade trade, vec2 low, vec2 high, float z, bool is_braced);
  void add_steps(const Opening& opening);
  void add_hood(const Opening& opening);

  /// How far the wall's timbers stand out from its face.
  float proud() const { return house_.build == WallBuild::logs ? 0.15F : 0.045F; }
  bool is_masonry() const {
    return house_.build == WallBuild::plain || house_.build == WallBuild::quoined;
  }

  const HouseShape& house_;
  Dice dice_;
  uint rolls_ = 0;
  mat4 house_from_wall_{1.0F};
  Patches patches_;
};

}  // namespace cantrip::models
