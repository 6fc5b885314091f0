// Where a tile has water, as the bits of TileNote::wet.
#ifndef CANTRIP_KITS_FLOW_GPU_TILES_GLSL
#define CANTRIP_KITS_FLOW_GPU_TILES_GLSL

#include "kits/flow/gpu/step_terms.glsl"

/// Water moves a cell in each of a step's two stages.
const int step_reach = 2;

const uint wet_anywhere = 16U;

/// The bits that a tile must have for its water to reach the neighbour that lies this way.
uint wet_toward(ivec2 way) {
  return wet_anywhere | uint(way.x < 0) | uint(way.x > 0) << 1 | uint(way.y < 0) << 2 |
         uint(way.y > 0) << 3;
}

/// The bits that one cell gives its tile.
uint wet_bits(ivec2 at, vec4 cell) {
  const ivec2 within = at % tile_side;
  const ivec2 way = ivec2(greaterThanEqual(within, ivec2(tile_side - step_reach))) -
                    ivec2(lessThan(within, ivec2(step_reach)));
  return cell.x > 0.0 || cell.w < terms.sea_level ? wet_toward(way) : 0U;
}

int tiles_across() {
  return (terms.side + tile_side - 1) / tile_side;
}

int index_of_tile(ivec2 tile) {
  return tile.y * tiles_across() + tile.x;
}

#endif
