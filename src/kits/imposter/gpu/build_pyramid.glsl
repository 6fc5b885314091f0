// The whole of a kernel. A group makes one texel of the pyramid's last mip, and all under it.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_BUILD_PYRAMID_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_BUILD_PYRAMID_GLSL

#include "kits/imposter/gpu/target.glsl"

const int group_side = 1 << (pyramid_mips - 1);
layout(local_size_x = group_side, local_size_y = group_side) in;

layout(binding = 10) uniform writeonly image2D mips_0;
layout(binding = 11) uniform writeonly image2D mips_1;
layout(binding = 12) uniform writeonly image2D mips_2;
layout(binding = 13) uniform writeonly image2D mips_3;
layout(binding = 14) uniform writeonly image2D mips_4;

shared float least_of[group_side][group_side];

/// Every thread must call it. Gives the texel of that mip, in the thread at its first corner.
bool reduce(const int mip, out vec4 texel) {
  const ivec2 at = ivec2(gl_LocalInvocationID.xy);
  const int step = 1 << (mip - 1);
  const bool leads = all(equal(at & (2 * step - 1), ivec2(0)));
  barrier();
  if (leads) {
    texel = vec4(min(min(least_of[at.y][at.x], least_of[at.y][at.x + step]),
                     min(least_of[at.y + step][at.x], least_of[at.y + step][at.x + step])));
    least_of[at.y][at.x] = texel.x;
  }
  return leads;
}

void main() {
  const ivec2 square = ivec2(gl_GlobalInvocationID.xy);
  vec4 texel = vec4(least_nearness_in(square * pyramid_texel));
  least_of[gl_LocalInvocationID.y][gl_LocalInvocationID.x] = texel.x;
  imageStore(mips_0, square, texel);
  if (reduce(1, texel)) {
    imageStore(mips_1, square >> 1, texel);
  }
  if (reduce(2, texel)) {
    imageStore(mips_2, square >> 2, texel);
  }
  if (reduce(3, texel)) {
    imageStore(mips_3, square >> 3, texel);
  }
  if (reduce(4, texel)) {
    imageStore(mips_4, square >> 4, texel);
  }
}

#endif
