// What a log does of its own accord, for the kernels that move it and that pose it.
#ifndef CANTRIP_KITS_FLOW_GPU_LOG_WHIM_GLSL
#define CANTRIP_KITS_FLOW_GPU_LOG_WHIM_GLSL

#include "kits/flow/log.shared.h"
#include "render/noise.glsl"

/// Four numbers in [0, 1).
vec4 log_rolls(uint seed, uint number) {
  const uint key = hash(seed, number);
  return unit_floats(uvec4(key, hash(key), hash(key + 1U), hash(key + 2U)));
}

/// Four smooth noises from -1 to 1, which change `haste` times for each unit of the log's whim.
vec4 whim_of(Log log, uint haste) {
  const float along = log.whim * float(haste);
  const uint period = whim_period * haste;
  const uint key = log.seed + haste;
  const vec4 before = log_rolls(key, uint(along) % period);
  const vec4 after = log_rolls(key, (uint(along) + 1U) % period);
  return 2.0 * mix(before, after, smoothstep(0.0, 1.0, fract(along))) - 1.0;
}

/// In seconds. Rates and speeds are given in terms of it, so that a twig moves as a trunk does.
float beat_of(Log log) {
  return sqrt(log.span / gravity);
}

#endif
