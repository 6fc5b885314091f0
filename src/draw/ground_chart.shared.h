// Heights of open ground, as data for the particles. They lie on nested grids that are fixed in the
// world, as in Losasso and Hoppe, "Geometry Clipmaps" (2004), so they never swim.
#ifndef CANTRIP_DRAW_GROUND_CHART_SHARED_H
#define CANTRIP_DRAW_GROUND_CHART_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

// What a frame knows of its ground.
const uint ground_plain = 0U;   ///< Nothing: it is taken for a plane wherever it is met.
const uint ground_relief = 1U;  ///< A floor with a Relief.
const uint ground_open = 2U;    ///< Land of any shape, with a GroundChart.

const int chart_levels = 3;
const float finest_chart_cell = 0.5F;

/// A level's cells are 2 to this power times as wide as those of the one before.
const int chart_level_shift = 2;

const int tile_shift = 3;
const int tile_cells = 1 << tile_shift;
const int tile_side = tile_cells + 1;

/// Each level has this many tiles on every side of the one that a site is in.
const int tiles_round_site = 2;

/// No tile is further than this many from the chart's origin.
const int farthest_tile = 8191;

struct GroundChart {
  vec3 origin;  ///< The local position of a corner that tiles of all levels share.
  uint tile_count;
};

/// A list has them in the order of their keys.
struct GroundTile {
  uint key;
  float heights[tile_side * tile_side];  ///< Above the chart's origin, in rows along +X.
};

CANTRIP_SHARED_FUNCTION float chart_cell(int level) {
  return finest_chart_cell * float(1 << (chart_level_shift * level));
}

CANTRIP_SHARED_FUNCTION ivec2 tile_of(ivec2 cell) {
  return cell >> tile_shift;
}

/// Which of its tile's heights is a cell's first corner.
CANTRIP_SHARED_FUNCTION int place_in_tile(ivec2 cell) {
  return (cell.y & (tile_cells - 1)) * tile_side + (cell.x & (tile_cells - 1));
}

/// `tile` counts from the chart's origin.
CANTRIP_SHARED_FUNCTION uint tile_key(int level, ivec2 tile) {
  return uint(level) << 28U | uint(tile.x + farthest_tile) << 14U | uint(tile.y + farthest_tile);
}

CANTRIP_SHARED_END

#endif
