#version 460
// Radix sort, step 2: one group for each digit turns its counts into sums over earlier blocks.

#include "render/effects/group_scan.glsl"

layout(local_size_x = radix_digits) in;
layout(push_constant) uniform Push {
  SortStep sort_step;
};
layout(binding = 0) buffer Counts {
  uint counts[];
};
layout(binding = 1) writeonly buffer Totals {
  uint totals[];
};

void main() {
  const uint thread = gl_LocalInvocationIndex;
  const uint digit = gl_WorkGroupID.x;
  const uint row = digit * sort_step.blocks;
  const uint share = (sort_step.blocks + radix_digits - 1U) / radix_digits;
  const uint first = thread * share;
  const uint end = min(first + share, sort_step.blocks);

  uint own_sum = 0U;
  for (uint block = first; block < end; ++block) {
    own_sum += counts[row + block];
  }
  uint sum = sum_before(own_sum);
  for (uint block = first; block < end; ++block) {
    const uint count = counts[row + block];
    counts[row + block] = sum;
    sum += count;
  }
  if (thread == radix_digits - 1U) {
    totals[digit] = sum;
  }
}
