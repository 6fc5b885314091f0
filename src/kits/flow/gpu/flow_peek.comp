#version 460
// Copies out the cells of one tile.

#include "kits/flow/flow.shared.h"

layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) uniform sampler2D cells;
layout(binding = 1) writeonly buffer Copies {
  vec4 copies[];
};
layout(push_constant) uniform PeekPush {
  ivec2 tile;
};

void main() {
  const ivec2 at = tile * tile_side + ivec2(gl_LocalInvocationID.xy);
  copies[gl_LocalInvocationIndex] = texelFetch(cells, min(at, textureSize(cells, 0) - 1), 0);
}
