// For the kernels that work through a list. An item starts with a planting and a gate.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_WORK_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_WORK_GLSL

#include "kits/imposter/gpu/wood.glsl"

layout(local_size_x = drawing_group) in;

/// The threads that share an item of the list.
layout(constant_id = 0) const uint lanes = 1U;

layout(binding = 10) uniform usamplerBuffer items;

/// For each list, the groups of its dispatch and then its length.
layout(binding = 11) uniform Orders {
  uvec4 orders[list_count];
};

uint this_lane() {
  return gl_LocalInvocationID.x % lanes;
}

/// False if there is none for this thread.
bool take_item(out uvec4 item) {
  const uvec4 order = orders[this_round.list];
  const uint group = gl_WorkGroupID.y * order.x + gl_WorkGroupID.x;
  const uint index = group * (drawing_group / lanes) + gl_LocalInvocationID.x / lanes;
  item = texelFetch(items, int(index));
  return index < order.w;
}

#endif
