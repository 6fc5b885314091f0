#version 460
// Measures each tile, in a fixed order so that the sums are the same every time.

#include "kits/flow/gpu/tiles.glsl"

layout(local_size_x = 32) in;
layout(binding = 0) uniform sampler2D cells;
layout(binding = 1) uniform sampler2D remainders;
layout(binding = 2) writeonly buffer Soundings {
  TileSounding soundings[];
};

void main() {
  const ivec2 tile = ivec2(gl_GlobalInvocationID.xy);
  if (tile.x >= tiles_across()) {
    return;
  }
  TileSounding found = TileSounding(0.0, 0.0, 0.0, 0.0, 0.0);
  const ivec2 first = tile * tile_side;
  const ivec2 end = min(first + tile_side, terms.side);
  for (int z = first.y; z < end.y; ++z) {
    for (int x = first.x; x < end.x; ++x) {
      const vec4 cell = texelFetch(cells, ivec2(x, z), 0);
      const vec2 sum = with_more_water(vec2(found.depth, 0.0), cell.x);
      const float speed = length(cell.yz);
      found.depth = sum.x;
      found.depth_rest += sum.y + texelFetch(remainders, ivec2(x, z), 0).x;
      found.wet_cells += float(cell.x > terms.min_depth);
      found.fastest = max(found.fastest, speed);
      found.churn += min(cell.x, 1.0) * speed * speed * speed;
    }
  }
  soundings[index_of_tile(tile)] = found;
}
