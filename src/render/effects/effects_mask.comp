#version 460
// Binning, step 1: for each column and each row of tiles, a mask of the stamps that cross it.
// A tile's stamps are those in both its column's mask and its row's.

#include "render/effects/slab.glsl"

layout(local_size_x = 32, local_size_y = 4) in;
BUFFER_READER(uvec4, tile_bounds_pair, 0)
layout(binding = 2) writeonly buffer Masks {
  uint masks[];
};
layout(binding = 3) writeonly buffer Head {
  TileQueueHead head;
};

uint crosses(uint bounds, uint position) {
  return uint(position >= (bounds & 0xFFFFU) && position < bounds >> 16U);
}

void main() {
  const uint line = gl_GlobalInvocationID.x;
  const uint word = gl_GlobalInvocationID.y;
  if (line == 0U && word == 0U) {
    head = TileQueueHead(uvec3(0U, 1U, 1U), 0U);
  }
  if (line >= slab.tiles.x + slab.tiles.y) {
    return;
  }
  const bool is_column = line < slab.tiles.x;
  const uint position = is_column ? line : line - slab.tiles.x;
  uint mask = 0U;
  for (uint bit = 0U; bit < word_bits; bit += 2U) {
    const uvec4 pair = tile_bounds_pair((word * word_bits + bit) / 2U);
    const uvec2 bounds = is_column ? pair.xz : pair.yw;
    mask |= (crosses(bounds.x, position) | crosses(bounds.y, position) << 1U) << bit;
  }
  masks[mask_word_place(line, word)] = mask;
}
