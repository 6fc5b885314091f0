#version 460
// Turns the length of each list into the groups of its dispatch (work.glsl).

#include "kits/imposter/gpu/wood_view.shared.h"

layout(local_size_x = list_count) in;
layout(binding = 0) readonly buffer Tally {
  WoodTally tally;
};
layout(binding = 1) writeonly buffer Orders {
  uvec4 orders[list_count];
};

/// For each list.
layout(push_constant) uniform Push {
  uvec3 capacities;
  uint round_number;
  uvec3 lanes;
};

/// Every device can dispatch this many groups along a side.
const uint longest_row = 32768U;

void main() {
  const uint list = gl_LocalInvocationID.x;
  const uint count = min(tally.lengths[round_number * list_count + list], capacities[list]);
  const uint items_in_group = drawing_group / lanes[list];
  const uint groups = (count + items_in_group - 1U) / items_in_group;
  const uint rows = max((groups + longest_row - 1U) / longest_row, 1U);
  orders[list] = uvec4((groups + rows - 1U) / rows, rows, 1U, count);
}
