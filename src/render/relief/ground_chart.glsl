// The frame's GroundTiles, at the binding `CHART_BINDING`. Whoever includes this has defined that,
// and has declared `chart`.
#ifndef CANTRIP_RENDER_RELIEF_GROUND_CHART_GLSL
#define CANTRIP_RENDER_RELIEF_GROUND_CHART_GLSL

#include "draw/ground_chart.shared.h"

layout(binding = CHART_BINDING) uniform usamplerBuffer tile_words;

const int words_per_tile = 1 + tile_side * tile_side;

uint key_of_tile(uint tile) {
  return texelFetch(tile_words, int(tile) * words_per_tile).x;
}

/// Along +X, and then the same of the next row. All are `unknown` where the chart has no tile.
vec4 cell_corners(int level, ivec2 cell, float unknown) {
  const uint key = tile_key(level, tile_of(cell));
  uint found = 0U;
  for (uint count = chart.tile_count; count > 1U;) {
    const uint skip = count / 2U;
    found += key_of_tile(found + skip) <= key ? skip : 0U;
    count -= skip;
  }
  if (chart.tile_count == 0U || key_of_tile(found) != key) {
    return vec4(unknown);
  }
  const int first = int(found) * words_per_tile + 1 + place_in_tile(cell);
  return uintBitsToFloat(uvec4(texelFetch(tile_words, first).x, texelFetch(tile_words, first + 1).x,
                               texelFetch(tile_words, first + tile_side).x,
                               texelFetch(tile_words, first + tile_side + 1).x));
}

#endif
