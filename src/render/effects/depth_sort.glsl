// What the sorting kernels share. An entry is a key and the index that it started at.
#ifndef CANTRIP_RENDER_EFFECTS_DEPTH_SORT_GLSL
#define CANTRIP_RENDER_EFFECTS_DEPTH_SORT_GLSL

#include "render/effects/depth_sort.shared.h"

layout(push_constant) uniform Push {
  SortStep sort_step;
};
layout(binding = 0) uniform usamplerBuffer unsorted;

uvec2 read_entry(uint place) {
  const uvec2 entry = texelFetch(unsorted, int(min(place, sort_step.count - 1U))).xy;
  return sort_step.is_first != 0U ? uvec2(entry.x, place) : entry;
}

uint digit_of(uvec2 entry) {
  return (entry.x >> sort_step.shift) % radix_digits;
}

#endif
