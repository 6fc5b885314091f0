// A visibility buffer (Burns and Hunt, JCGT 2013) that kernels draw into, as in Karis et al., "A
// Deep Dive into Nanite Virtualized Geometry" (2021). A pixel keeps the greatest of its 64-bit
// keys, which no order of drawing changes: 24 bits of nearness, 22 of planting and 18 of piece.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_KEYS_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_KEYS_GLSL

#include "kits/imposter/gpu/wood_view.shared.h"

const uint nearness_floor = (127U - 25U) << 23U;
const uint piece_bits = 18U;

/// The piece of a planting that is its imposter. Any other is one of its species' facets.
const uint imposter_piece = (1U << piece_bits) - 2U;

/// Under a nearness, this stands for what was in the G-buffer before. It wins a tie.
const uvec2 no_planting = uvec2(0xFFFFFFFFU, 0xFFU);

/// The low word, and the low byte of the high word.
uvec2 key_name(uint planting, uint piece) {
  return uvec2(planting << piece_bits | piece, planting >> (32U - piece_bits));
}

uvec2 key_of(float nearness, uvec2 name) {
  const uint steps =
      min((max(floatBitsToUint(nearness), nearness_floor) - nearness_floor) >> 4U, 0xFFFFFFU);
  return uvec2(name.x, steps << 8U | name.y);
}

float nearness_in(uvec2 key) {
  return uintBitsToFloat((key.y >> 8U << 4U) + nearness_floor);
}

uint planting_in(uvec2 key) {
  return key.x >> piece_bits | (key.y & 0xFFU) << (32U - piece_bits);
}

uint piece_in(uvec2 key) {
  return key.x & ((1U << piece_bits) - 1U);
}

/// Facets are drawn a column at a time, so a block's keys run down it.
int key_index(ivec2 pixel, int width) {
  const ivec2 block = pixel >> 2;
  const int blocks_in_row = (width + key_block - 1) >> 2;
  return (block.y * blocks_in_row + block.x) << 4 | (pixel.x & 3) << 2 | (pixel.y & 3);
}

#endif
