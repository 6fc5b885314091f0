#version 460
// Radix sort, step 1: counts each digit in each block.

#include "render/effects/depth_sort.glsl"

layout(local_size_x = radix_digits) in;
layout(binding = 1) writeonly buffer Counts {
  uint counts[];  // By digit, then by block.
};

shared uint histogram[radix_digits];

void main() {
  const uint thread = gl_LocalInvocationIndex;
  const uint block = gl_WorkGroupID.x;
  histogram[thread] = 0U;
  barrier();
  for (uint round = 0U; round < radix_rounds; ++round) {
    const uint place = block * radix_block + round * radix_digits + thread;
    if (place < sort_step.count) {
      atomicAdd(histogram[digit_of(read_entry(place))], 1U);
    }
  }
  barrier();
  counts[thread * sort_step.blocks + block] = histogram[thread];
}
