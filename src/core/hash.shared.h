// The integer hash behind all randomness, on the CPU and the GPU alike.
// It is the PCG output permutation, as ranked by Jarzynski and Olano, "Hash Functions for GPU
// Rendering" (JCGT 2020).
#ifndef CANTRIP_CORE_HASH_SHARED_H
#define CANTRIP_CORE_HASH_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

CANTRIP_SHARED_FUNCTION uint hash(uint value) {
  const uint state = value * 747796405U + 2891336453U;
  const uint word = ((state >> ((state >> 28U) + 4U)) ^ state) * 277803737U;
  return (word >> 22U) ^ word;
}

CANTRIP_SHARED_FUNCTION uint hash(uint key, uint value) {
  return hash(key + hash(value));
}

/// The top 24 bits as a number in [0, 1). Exact, so every device gets the same value.
CANTRIP_SHARED_FUNCTION float unit_float(uint bits) {
  return float(bits >> 8U) * (1.0F / 16777216.0F);
}

CANTRIP_SHARED_END

#endif
