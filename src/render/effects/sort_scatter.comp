#version 460
// Radix sort, step 3: moves each entry to its place. Among the entries of one round that share a
// digit, an entry's rank is the number of lower bits in a mask of them, so the sort is stable.

#include "render/effects/depth_sort.glsl"
#include "render/effects/group_scan.glsl"

layout(local_size_x = radix_digits) in;
layout(binding = 1) uniform usamplerBuffer earlier_blocks;
layout(binding = 2) uniform usamplerBuffer totals;
layout(binding = 3) writeonly buffer Sorted {
  uvec2 sorted[];
};

const uint peer_words = radix_digits / 32U;
shared uint peers[peer_words][radix_digits];  // For each digit, the threads that hold it.
shared uint next_place[radix_digits];

uint rank_among_peers(uint digit, uint thread) {
  const uint own_word = thread / 32U;
  uint rank = bitCount(peers[own_word][digit] & ((1U << (thread % 32U)) - 1U));
  for (uint word = 0U; word < own_word; ++word) {
    rank += bitCount(peers[word][digit]);
  }
  return rank;
}

/// Empties a digit's mask, and returns how many it held.
uint take_peers(uint digit) {
  uint count = 0U;
  for (uint word = 0U; word < peer_words; ++word) {
    count += bitCount(peers[word][digit]);
    peers[word][digit] = 0U;
  }
  return count;
}

void main() {
  const uint thread = gl_LocalInvocationIndex;
  const uint block = gl_WorkGroupID.x;
  const uint lower_digits = sum_before(texelFetch(totals, int(thread)).x);
  next_place[thread] =
      lower_digits + texelFetch(earlier_blocks, int(thread * sort_step.blocks + block)).x;
  for (uint word = 0U; word < peer_words; ++word) {
    peers[word][thread] = 0U;
  }

  for (uint round = 0U; round < radix_rounds; ++round) {
    const uint place = block * radix_block + round * radix_digits + thread;
    const uvec2 entry = read_entry(place);
    const uint digit = digit_of(entry);
    barrier();
    if (place < sort_step.count) {
      atomicOr(peers[thread / 32U][digit], 1U << (thread % 32U));
    }
    barrier();
    if (place < sort_step.count) {
      sorted[next_place[digit] + rank_among_peers(digit, thread)] = entry;
    }
    barrier();
    next_place[thread] += take_peers(thread);
  }
}
