// The slab that a kernel is working on, and where things are in its masks.
#ifndef CANTRIP_RENDER_EFFECTS_SLAB_GLSL
#define CANTRIP_RENDER_EFFECTS_SLAB_GLSL

#include "render/effects/buffer_reader.glsl"
#include "render/effects/slab.shared.h"

layout(push_constant) uniform Push {
  Slab slab;
};

/// The queue of tiles is dispatched in rows of this many, since an axis may end at 65,535 groups.
const uint queue_row = 4096U;

/// A line is a column of tiles or, after the columns, a row of them.
uvec2 lines_of(uvec2 tile) {
  return uvec2(tile.x, slab.tiles.x + tile.y);
}

/// Masks lie in quads of words, with the quads of all lines side by side, so that the threads of
/// neighbouring tiles read neighbouring memory.
uint mask_quad_place(uint line, uint quad) {
  return quad * (slab.tiles.x + slab.tiles.y) + line;
}

uint mask_word_place(uint line, uint word) {
  return mask_quad_place(line, word / 4U) * 4U + word % 4U;
}

uint tile_index(uvec2 tile) {
  return tile.y * slab.tiles.x + tile.x;
}

/// A still sprite needs less work than other stamps. But a software device runs both sides of every
/// branch, so there the short way would only add to the long one.
bool takes_short_way(Stamp stamp) {
  return !is_software && stamp.sharpness > 0.0;
}

/// The centre of a pixel, from the centre of the picture.
vec2 point_of(uvec2 pixel) {
  return vec2(pixel) + 0.5 - 0.5 * vec2(slab.picture_size);
}

#endif
