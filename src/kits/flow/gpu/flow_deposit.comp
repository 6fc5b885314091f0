#version 460
// Ends a step with what springs, drains, tools and breaches have done in it.

#include "kits/flow/gpu/tiles.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Deposits {
  Deposit deposits[];
};
layout(binding = 1, rgba32f) uniform image2D cells;
layout(binding = 2, r32f) uniform image2D remainders;
layout(binding = 3) buffer Notes {
  TileNote notes[];
};
layout(binding = 4) buffer Tally {
  StepTally tally;
};

void main() {
  const uint index =
      gl_GlobalInvocationID.y * gl_NumWorkGroups.x * gl_WorkGroupSize.x + gl_GlobalInvocationID.x;
  if (index >= terms.deposit_count) {
    return;
  }
  const Deposit deposit = deposits[index];
  const vec4 old = imageLoad(cells, deposit.cell);
  const vec2 water =
      with_more_water(vec2(old.x, imageLoad(remainders, deposit.cell).x), deposit.water);

  // Water that is added brings no momentum, and water that is taken takes its own.
  const vec2 velocity = old.yz * min(old.x / max(water.x, 1e-30), 1.0) + deposit.push;
  const vec4 cell =
      vec4(water.x,
           water.x > terms.min_depth ? clamp(velocity, -fastest_water, fastest_water) : vec2(0.0),
           old.w + deposit.earth);
  imageStore(cells, deposit.cell, cell);
  imageStore(remainders, deposit.cell, vec4(water.y));

  const int tile = index_of_tile(deposit.cell / tile_side);
  atomicExchange(notes[tile].stamp, terms.stamp);
  atomicOr(notes[tile].wet, wet_bits(deposit.cell, cell));
  atomicMax(tally.urgency, floatBitsToUint(urgency_of(cell)));
}
