#version 460
// Binning, step 2: for each tile, a summary of the words in which its two masks meet. Tiles with
// work join a queue. Its order varies from run to run, which cannot show: tiles are independent.

#include "render/effects/slab.glsl"

layout(local_size_x = 8, local_size_y = 4, local_size_z = 2) in;
layout(constant_id = 1) const uint tile_threads = 32U;

BUFFER_READER(uvec4, mask_quad, 0)
layout(binding = 2) writeonly buffer Summaries {
  uint summaries[];
};
layout(binding = 3) buffer TileStates {
  TileState tile_states[];
};
layout(binding = 4) buffer Head {
  TileQueueHead head;
};
layout(binding = 5) writeonly buffer Queue {
  uint queue[];  // Column, and in the high half row.
};

uint summarise(uvec2 tile, uint summary_word) {
  const uint quads = word_bits / 4U;
  const uvec2 lines = lines_of(tile);
  uint summary = 0U;
  for (uint step = 0U; step < quads; ++step) {
    const uint quad = summary_word * quads + step;
    const uvec4 both =
        mask_quad(mask_quad_place(lines.x, quad)) & mask_quad(mask_quad_place(lines.y, quad));
    const uvec4 bits = min(both, 1U) << uvec4(0U, 1U, 2U, 3U);
    summary |= (bits.x | bits.y | bits.z | bits.w) << (4U * step);
  }
  return summary;
}

void enqueue_once(uvec2 tile) {
  const uint mark = slab.number + 1U;
  if (atomicMax(tile_states[tile_index(tile)].queued_by, mark) == mark) {
    return;
  }
  const uint place = atomicAdd(head.count, 1U);
  queue[place] = tile.x | tile.y << 16U;
  atomicMax(head.groups.x, min(place + 1U, queue_row));
  atomicMax(head.groups.y, place / queue_row + 1U);
}

void main() {
  const uvec2 tile = gl_GlobalInvocationID.xz;
  const uint summary_word = gl_GlobalInvocationID.y;
  if (any(greaterThanEqual(tile, slab.tiles)) || summary_word >= slab.summary_words) {
    return;
  }
  const TileState state = tile_states[tile_index(tile)];
  const bool is_open = state.opaque_threads < tile_threads;
  uint summary = 0U;
  if (is_open) {
    summary = summarise(tile, summary_word);
    summaries[tile_index(tile) * slab.summary_words + summary_word] = summary;
  }
  // Of several slabs, the first starts every tile's carried light, and the last shows it.
  const bool visits_all = (slab.number == 0U) != (slab.is_last != 0U);
  if ((summary != 0U || (visits_all && summary_word == 0U)) && state.queued_by <= slab.number) {
    enqueue_once(tile);
  }
}
