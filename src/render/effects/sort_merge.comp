#version 460
// Merges sorted runs, many at a time. An entry's new place is the number of entries that come
// before it, which it finds by a binary search of each run. Threads never wait for each other.

#include "render/effects/depth_sort.glsl"

layout(local_size_x = 64) in;
layout(binding = 1) writeonly buffer Sorted {
  uvec2 sorted[];
};

bool comes_before(uvec2 one, uvec2 other) {
  return one.x < other.x || (one.x == other.x && one.y < other.y);
}

uint entries_before(uvec2 entry, uint run_start) {
  const uint run_end = min(run_start + sort_step.run_length, sort_step.count);
  uint place = run_start;
  uint stride = sort_step.run_length;
  do {
    const uint probe = place + stride - 1U;
    const bool is_before = comes_before(read_entry(probe), entry);
    place += probe < run_end && is_before ? stride : 0U;
    stride /= 2U;
  } while (stride > 0U);
  return place - run_start;
}

void main() {
  const uint place = gl_GlobalInvocationID.x;
  if (place >= sort_step.count) {
    return;
  }
  const uvec2 entry = read_entry(place);
  const uint merged_length = sort_step.run_length * sort_step.fan_in;
  const uint start = place - place % merged_length;
  const uint end = min(start + merged_length, sort_step.count);
  uint new_place = start;
  uint run_start = start;
  do {
    new_place += entries_before(entry, run_start);
    run_start += sort_step.run_length;
  } while (run_start < end);
  sorted[new_place] = entry;
}
