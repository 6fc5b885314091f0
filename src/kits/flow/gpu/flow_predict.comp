#version 460
// The first stage of Heun's method: a guess at the end of the step, by Euler's.

#include "kits/flow/gpu/sweep.glsl"

layout(binding = 3) uniform writeonly image2D guessed_cells;
layout(binding = 4) uniform writeonly image2D guessed_gains;  ///< Of depth, before any rounding.

void finish_cell(ivec2 at, vec4 cell, vec3 gain) {
  imageStore(guessed_cells, at, vec4(advanced(cell, gain), cell.w));
  imageStore(guessed_gains, at, vec4(gain.x));
}

void main() {
  sweep();
}
