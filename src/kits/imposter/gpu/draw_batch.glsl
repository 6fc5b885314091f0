// The whole of a kernel. Each thread draws a small facet of a batch, or cuts a large one into
// patches. A batch ends with its first piece, and the one after its last.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_DRAW_BATCH_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_DRAW_BATCH_GLSL

#include "kits/imposter/gpu/facet.glsl"
#include "kits/imposter/gpu/work.glsl"

/// A thread draws a facet by itself if its box has no more pixels than this.
layout(constant_id = 1) const int small_facet = 128;

layout(binding = 12) buffer Tally {
  WoodTally tally;
};
layout(binding = 13) writeonly buffer Patches {
  uvec4 patches[];
};

void draw_or_list(Outline outline, Lens lens, uvec4 batch, uint piece) {
  const ivec2 size = outline.last - outline.first + 1;
  const bool is_small = size.x * size.y <= small_facet;
  const ivec2 tile = is_small ? size : patch_size;
  const ivec2 tiles = (size + tile - 1) / tile;
  uint index = wood.patch_capacity;
  if (!is_small) {
    index = atomicAdd(tally.lengths[patch_lists + list], uint(tiles.x * tiles.y));
  }
  ivec2 first = outline.first;
  do {
    if (index < wood.patch_capacity) {
      patches[index++] = uvec4(batch.xy, piece, pack_pixel(first));
    } else {
      draw_columns(outline, lens, first, min(first + tile - 1, outline.last), 1);
    }
    first.x += tile.x;
    first = first.x <= outline.last.x ? first : ivec2(outline.first.x, first.y + tile.y);
  } while (first.y <= outline.last.y);
}

void main() {
  uvec4 batch;
  if (!take_item(batch)) {
    return;
  }
  const Lens lens = lens_of(lens_in(batch.y));
  const MeshPose pose = pose_of(placed_of(batch.x), lens);
  for (uint piece = batch.z + this_lane(); piece < batch.w; piece += lanes) {
    Outline outline;
    if (outline_facet(pose, lens, batch, piece, outline)) {
      draw_or_list(outline, lens, batch, piece);
    }
  }
}

#endif
