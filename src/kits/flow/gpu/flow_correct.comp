#version 460
// The second stage of Heun's method: a step on from the guess, averaged with the start. Then the
// rain falls, and the tile says where it is wet and how short the next step must be.

#extension GL_KHR_shader_subgroup_arithmetic : require

#include "kits/flow/gpu/sweep.glsl"
#include "kits/flow/gpu/tiles.glsl"

layout(binding = 3) uniform sampler2D guessed_gains;
layout(binding = 4) uniform sampler2D old_cells;
layout(binding = 5) uniform sampler2D old_remainders;
layout(binding = 6) uniform writeonly image2D new_cells;
layout(binding = 7) uniform writeonly image2D new_remainders;
layout(binding = 8) buffer NewNotes {
  TileNote new_notes[];
};
layout(binding = 9) buffer Tally {
  StepTally tally;
};

uint wet = 0U;
float urgency = 0.0;

void finish_cell(ivec2 at, vec4 guess, vec3 gain) {
  const vec4 old = texelFetch(old_cells, at, 0);
  const vec3 onward = advanced(guess, gain);
  const float flowed = 0.5 * (texelFetch(guessed_gains, at, 0).x + gain.x);
  vec2 water = with_more_water(vec2(old.x, texelFetch(old_remainders, at, 0).x), flowed);
  water = with_more_water(water, terms.net_rain);

  // It is momentum that is averaged.
  const vec2 velocity = mix(old.yz, onward.yz, onward.x / max(old.x + onward.x, 1e-30));
  const vec4 cell = vec4(water.x, water.x > terms.min_depth ? velocity : vec2(0.0), old.w);
  imageStore(new_cells, at, cell);
  imageStore(new_remainders, at, vec4(water.y));
  wet |= wet_bits(at, cell);
  urgency = max(urgency, urgency_of(cell));
}

void main() {
  const ivec2 tile = sweep();
  wet = subgroupOr(wet);
  const uint most = subgroupMax(floatBitsToUint(urgency));
  if (subgroupElect() && wet != 0U) {
    atomicOr(new_notes[index_of_tile(tile)].wet, wet);
    atomicMax(tally.urgency, most);
  }
}
