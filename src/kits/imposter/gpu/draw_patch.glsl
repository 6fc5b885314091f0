// The whole of a kernel. Its threads share the columns of a patch, whose item ends with its piece
// and its first pixel.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_DRAW_PATCH_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_DRAW_PATCH_GLSL

#include "kits/imposter/gpu/facet.glsl"
#include "kits/imposter/gpu/work.glsl"

void main() {
  uvec4 item;
  if (!take_item(item)) {
    return;
  }
  const Lens lens = lens_of(lens_in(item.y));
  Outline outline;
  if (outline_facet(pose_of(placed_of(item.x), lens), lens, item, item.z, outline)) {
    const ivec2 first = unpack_pixel(item.w);
    draw_columns(outline, lens, first + ivec2(this_lane(), 0),
                 min(first + patch_size - 1, outline.last), int(lanes));
  }
}

#endif
