// The whole of a kernel. It draws patches, whose items end with their piece and their first pixel.
// Only the first of an item's lanes sets it up.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_DRAW_PATCH_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_DRAW_PATCH_GLSL

#include "kits/imposter/gpu/fill.glsl"

void main() {
  uvec4 item;
  Outline outline;
  bool is_seen = take_item(item) && this_lane() == 0U;
  if (is_seen) {
    const Lens lens = lens_of(lens_in(item.y));
    const ivec2 first = unpack_pixel(item.w);
    is_seen = outline_facet(pose_of(placed_of(item.x), lens), lens, item, item.z,
                            ivec4(first, first + patch_size - 1), outline);
  }
  fill(is_seen, outline);
}

#endif
