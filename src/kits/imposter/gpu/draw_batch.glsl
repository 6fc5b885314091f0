// The whole of a kernel. It draws the small facets of a batch, and cuts the large ones into
// patches. A batch ends with its first piece, and the one after its last.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_DRAW_BATCH_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_DRAW_BATCH_GLSL

#include "kits/imposter/gpu/fill.glsl"

layout(binding = 12) buffer Tally {
  WoodTally tally;
};
layout(binding = 13) writeonly buffer Patches {
  uvec4 patches[];
};

/// False if it is small, or if there is no room in the list.
bool list_patches(ivec4 box, uvec4 batch, uint piece) {
  const ivec2 size = box.zw - box.xy + 1;
  if (size.x * size.y <= largest_whole_facet) {
    return false;
  }
  const ivec2 first = box.xy / patch_size;
  const ivec2 tiles = box.zw / patch_size - first + 1;
  const uint count = uint(tiles.x * tiles.y);
  const uint start = atomicAdd(tally.lengths[this_round.number * list_count + patch_list], count);
  for (uint tile = 0U; tile < count && start + tile < wood.patch_capacity; ++tile) {
    const ivec2 corner = (first + ivec2(tile % uint(tiles.x), tile / uint(tiles.x))) * patch_size;
    patches[start + tile] = uvec4(batch.xy, piece, pack_pixel(corner));
  }
  return start + count <= wood.patch_capacity;
}

void main() {
  uvec4 batch;
  if (!take_item(batch)) {
    return;
  }
  const Lens lens = lens_of(lens_in(batch.y));
  const MeshPose pose = pose_of(placed_of(batch.x), lens);
  for (uint first = batch.z; first < batch.w; first += lanes) {
    const uint piece = first + this_lane();
    Outline outline;
    const bool is_seen =
        piece < batch.w && outline_facet(pose, lens, batch, piece, ivec4(0, 0, lens.size), outline);
    fill(is_seen && !list_patches(outline.box, batch, piece), outline);
  }
}

#endif
