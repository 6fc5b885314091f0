#version 460
// Gives the texels of each tile their first depth (wanted_shadows.shared.h). A pixel's taps stray
// from the tile that it marked, so each takes the farthest of those round it.

#include "render/lighting/kernel_shadow.glsl"
#include "render/lighting/wanted_shadows.shared.h"
#include "render/pixel_kernel.glsl"

layout(binding = 1) uniform usampler2D tile_depths;
layout(binding = 2, r32ui) uniform writeonly uimage2D atlas;

/// A tap reads texels up to one away, and the marked tile may be rounded the other way.
const float filter_texels = 1.5;

shared uint group_depths[gl_WorkGroupSize.y][gl_WorkGroupSize.x];

uint first_depth_of(ivec2 tile) {
  const ivec2 tiles = textureSize(tile_depths, 0);
  const float side = float(tiles.y * wanted_tile);
  const float width = view.cascade_widths[min(tile.x, tiles.x - 1) / tiles.y];
  const float stray = widest_penumbra(width, 1.0 / side) / width * side + filter_texels;
  const int reach = int(ceil(stray / float(wanted_tile)));

  uvec4 farthest = uvec4(floatBitsToUint(unwanted_depth));
  for (int y = -reach; y <= reach; y += 2) {
    for (int x = -reach; x <= reach; x += 2) {
      const vec2 corner = vec2(tile + ivec2(x, y) + 1) / vec2(tiles);
      farthest = min(farthest, textureGather(tile_depths, corner));
    }
  }
  return min(min(farthest.x, farthest.y), min(farthest.z, farthest.w));
}

void main() {
  const uvec2 own = gl_LocalInvocationID.xy;
  group_depths[own.y][own.x] = first_depth_of(this_pixel());
  barrier();
  // The group writes its tiles together, along the rows of the atlas.
  const uvec2 corner = gl_WorkGroupID.xy * gl_WorkGroupSize.xy * uint(wanted_tile);
  for (int index = 0; index < wanted_tile * wanted_tile; ++index) {
    const uvec2 texel = own + gl_WorkGroupSize.xy * uvec2(index % wanted_tile, index / wanted_tile);
    const uvec2 tile = texel / uint(wanted_tile);
    if (!is_outside(ivec2(corner + texel), imageSize(atlas))) {
      imageStore(atlas, ivec2(corner + texel), uvec4(group_depths[tile.y][tile.x]));
    }
  }
}
