#pragma once

#include <span>

#include "kits/models/scenery.hpp"

namespace cantrip::models {

/// What a patch is to its part, and so which of the part's materials it takes.
enum class Trade {
  main,
  ends,
  rock,
  walls,
  gables,
  roof,
  trim,
  footing,
  dressings,
  door,
  shutters,
  sashes,
  glass,
  lit_glass,
  iron,
  pots
};

/// A surface that one unbroken piece of a pattern covers. Its `uv`s are in metres.
struct Patch {
  std::vector<Corner> corners;
  std::vector<uvec3> triangles;
  float girth = 0.0F;    ///< The u at which it meets itself, if it does.
  bool is_tall = false;  ///< A grain should run along its v.
  Trade trade = Trade::main;

  /// Adds a flat convex polygon, counter-clockwise from the front, as a wall is seen: with v
  /// running down it and u to the right.
  void add_polygon(std::span<const vec3> points);
  void add_polygon(std::initializer_list<vec3> points) {
    add_polygon({points.begin(), points.size()});
  }

  /// Joins the last `rows` of `columns` corners. It faces where rows run down and columns right.
  void stitch(uint columns, uint rows);
};

using Patches = std::vector<Patch>;

/// The u and v of a point, on a face with that normal.
vec2 wall_uv(vec3 point, vec3 normal);

/// Moves corners and turns their normals. Says whether that mirrors them.
bool move_corners(std::span<Corner> corners, const mat4& to_from);

/// Moves a patch, and stretches its `uv`s so that they are still in metres.
void move_patch(Patch& patch, const mat4& to_from);

/// Gives each corner the mean normal of its triangles.
void smooth_normals(Patch& patch);

/// The same surface, with each triangle mapped from the side of a cube that it faces most.
Patch mapped_by_sides(const Patch& patch);

}  // namespace cantrip::models
