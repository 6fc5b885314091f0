#version 460
// Gives each log in view a slot of one level of detail. The finer levels have few slots, which go
// to the logs that are longest in the picture. One group does it all, and keeps the logs' order.

#define LOG_POSES_BINDING 0
#include "kits/flow/gpu/log_pose.glsl"

const uint thread_count = 128U;
layout(local_size_x = thread_count) in;

/// One more than a log's index, or 0. They have been cleared.
layout(binding = 1) writeonly buffer Slots {
  uint slots[];
};
layout(push_constant) uniform GradePush {
  uvec3 room;  ///< For each grade. The last has a slot for every log.
};

const float bins_to_an_octave = 12.0;

shared uint bin_counts[thread_count];
shared uvec3 least_bins;
shared uvec3 thread_counts[thread_count];

/// 0 is for what is not drawn.
uint bin_of(float pixels) {
  const float octaves = log2(max(pixels, 1e-9) / least_log_pixels.z);
  return uint(clamp(1.0 + bins_to_an_octave * octaves, 0.0, float(thread_count - 1U)));
}

uint bin_of_log(uint index) {
  return bin_of(log_pose(index).pixels);
}

void share_out_bins() {
  uint bin = thread_count;
  for (int grade = 0; grade < log_grades; ++grade) {
    const uint lowest = bin_of(1.001 * least_log_pixels[grade]);
    uint taken = 0U;
    while (bin > lowest && taken + bin_counts[bin - 1U] <= room[grade]) {
      taken += bin_counts[--bin];
    }
    least_bins[grade] = bin;
  }
}

/// 1 for the log's grade, and 0 for the others.
uvec3 grade_of_log(uint index) {
  const uvec3 reaches = uvec3(greaterThanEqual(uvec3(bin_of_log(index)), least_bins));
  return reaches - uvec3(0U, reaches.xy);
}

void main() {
  const uint thread = gl_LocalInvocationID.x;
  const uint share = (room.z + thread_count - 1U) / thread_count;
  const uint first = thread * share;
  const uint end = min(first + share, room.z);

  bin_counts[thread] = 0U;
  barrier();
  for (uint index = first; index < end; ++index) {
    atomicAdd(bin_counts[bin_of_log(index)], 1U);
  }
  barrier();
  if (thread == 0U) {
    share_out_bins();
  }
  barrier();

  uvec3 own = uvec3(0U);
  for (uint index = first; index < end; ++index) {
    own += grade_of_log(index);
  }
  thread_counts[thread] = own;
  barrier();

  uvec3 next = uvec3(0U, room.x, room.x + room.y);
  for (uint earlier = 0U; earlier < thread; ++earlier) {
    next += thread_counts[earlier];
  }
  for (uint index = first; index < end; ++index) {
    const uvec3 grade = grade_of_log(index);
    if (grade != uvec3(0U)) {
      slots[next.x * grade.x + next.y * grade.y + next.z * grade.z] = index + 1U;
    }
    next += grade;
  }
}
