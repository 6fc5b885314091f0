#pragma once

#include <vector>

#include "kits/terrain/surface.shared.h"

namespace cantrip::terrain {

/// A number from 0 to 1, in a byte.
class Share {
 public:
  operator float() const { return static_cast<float>(bits_) / 255.0F; }

  Share& operator=(float share) {
    const float scaled = saturate(share) * 255.0F + 0.5F;
    bits_ = static_cast<std::uint8_t>(scaled);
    return *this;
  }

 private:
  std::uint8_t bits_ = 0;
};

/// What the weather has made of a cell.
struct Soil {
  Share ruggedness;  ///< How much it weathers, and how much fine relief it has.
  Share crags;
  Share wetness;  ///< From the water that drains through it.
  Share bulge;    ///< 0 in a hollow, a half on an even slope, and 1 on a ridge.
};

/// What stamps have put on a cell.
struct LandUse {
  Share forest;
  Share farmed;
  Share cleared;
  Share built;
};

/// What water or work has left bare of a cell. The shares add up to 1 at most.
struct Sediment {
  Share gravel;
  Share sand;
  Share mud;
  Share earth;  ///< Freshly dug, heaped or torn.

  float total() const { return gravel + sand + mud + earth; }

  /// Lays shares of the four, in that order, over what is there.
  void cover_with(vec4 shares);
};

/// One square grid of the land, with x along a row and rows from -z to +z.
struct Sheet {
  Sheet(SheetShape own_shape, float base);

  SheetShape shape;
  int side;
  std::vector<float> heights;
  std::vector<float> water;  ///< Its level, which runs a little way under each shore.
  std::vector<Soil> soil;
  std::vector<LandUse> use;
  std::vector<Sediment> sediment;

  std::size_t index_of(ivec2 cell) const {
    return static_cast<std::size_t>(cell.y) * side + cell.x;
  }
  vec2 place_of(ivec2 cell) const { return (vec2(cell) - (0.5F * shape.side - 0.5F)) * shape.cell; }
  ivec2 clamped(ivec2 cell) const { return glm::clamp(cell, 0, side - 1); }
  ivec2 cell_at(vec2 place) const;
  float height_of(ivec2 cell) const { return heights[index_of(clamped(cell))]; }

  /// Between the cells `step` to either side.
  vec2 slope_of(ivec2 cell, int step = 1) const;

  vec3 level_at(vec2 place) const;

  /// Blends `read(index)` of the four cells round a place.
  template <typename Read>
  auto blend_at(vec2 place, Read read) const {
    const vec2 grid = glm::clamp(grid_place(shape, place), 0.0F, shape.side - 1.0F);
    const ivec2 cell = glm::min(ivec2(grid), side - 2);
    const vec2 at = grid - vec2(cell);
    const auto between = [](auto from, auto to, float share) { return from + (to - from) * share; };
    const std::size_t first = index_of(cell);
    return between(between(read(first), read(first + 1), at.x),
                   between(read(first + side), read(first + side + 1), at.x), at.y);
  }

  /// Calls `visit(index, place)` for each cell whose centre is in a box.
  template <typename Visit>
  void for_cells_in(vec2 low, vec2 high, Visit visit) const {
    const ivec2 first = glm::ceil(glm::clamp(grid_place(shape, low), 0.0F, shape.side));
    const ivec2 last = glm::floor(glm::clamp(grid_place(shape, high), -1.0F, shape.side - 1.0F));
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        visit(index_of({x, z}), place_of({x, z}));
      }
    }
  }

  /// Calls `visit(index, cell)` for all of them.
  template <typename Visit>
  void for_each_cell(Visit visit) const {
    for (int z = 0; z < side; ++z) {
      for (int x = 0; x < side; ++x) {
        visit(index_of({x, z}), ivec2(x, z));
      }
    }
  }

  /// Moves a cell `share` of the way to a height, and calms it as much.
  void level_off(std::size_t index, float height, float share, float calm);

  void flood(std::size_t index, float level) { water[index] = std::max(water[index], level); }
};

}  // namespace cantrip::terrain
