// A prefix sum across a group of `radix_digits` threads (Hillis and Steele, 1986).
#ifndef CANTRIP_RENDER_EFFECTS_GROUP_SCAN_GLSL
#define CANTRIP_RENDER_EFFECTS_GROUP_SCAN_GLSL

#include "render/effects/depth_sort.shared.h"

shared uint partial_sums[radix_digits];

/// The sum of `value` over all earlier threads. Every thread of the group must call it.
uint sum_before(uint value) {
  const uint thread = gl_LocalInvocationIndex;
  uint sum = value;
  for (uint reach = 1U; reach < radix_digits; reach *= 2U) {
    partial_sums[thread] = sum;
    barrier();
    sum += thread >= reach ? partial_sums[thread - reach] : 0U;
    barrier();
  }
  return sum - value;
}

#endif
