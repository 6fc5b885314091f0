// A visibility buffer (Burns and Hunt, JCGT 2013) that kernels draw into, as in Karis et al., "A
// Deep Dive into Nanite Virtualized Geometry" (2021). A pixel keeps the greatest of its 64-bit
// keys, which no order of drawing changes: 24 bits of nearness, 22 of planting and 18 of piece.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_KEYS_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_KEYS_GLSL

#include "kits/imposter/gpu/wood_view.shared.h"

/// Nearness is from this up to 1, so the top four bits of its float are always the same.
const float least_nearness = 1e-9;
const uint nearness_top_bits = 0x30000000U;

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
  return uvec2(name.x, floatBitsToUint(nearness) << 4U & 0xFFFFFF00U | name.y);
}

float nearness_in(uvec2 key) {
  return uintBitsToFloat((key.y & 0xFFFFFF00U) >> 4U | nearness_top_bits);
}

uint planting_in(uvec2 key) {
  return key.x >> piece_bits | (key.y & 0xFFU) << (32U - piece_bits);
}

uint piece_in(uvec2 key) {
  return key.x & ((1U << piece_bits) - 1U);
}

int key_index(ivec2 pixel, int width) {
  return pixel.y * width + pixel.x;
}

#endif
