// Reads the records of emitter.shared.h. They come through a uniform buffer and texel buffers,
// which a software device reads many times faster than storage buffers.
#ifndef CANTRIP_LAYERS_PARTICLES_GPU_PARTICLE_RECORDS_GLSL
#define CANTRIP_LAYERS_PARTICLES_GPU_PARTICLE_RECORDS_GLSL

#include "layers/particles/emitter.shared.h"

layout(binding = 5) uniform EmitterBlock {
  ParticleEmitter emitters[emitters_per_dispatch];
};
layout(binding = 6) uniform usamplerBuffer brood_rows;
layout(binding = 7) uniform samplerBuffer source_rows;

const int rows_per_brood = 3;
const int rows_per_source = 8;

/// The last emitter that starts at or before a place.
uint find_emitter(uint place, uint count) {
  uint found = 0U;
  while (count > 1U) {
    const uint skip = count / 2U;
    found += emitters[found + skip].first_place <= place ? skip : 0U;
    count -= skip;
  }
  return found;
}

/// The last brood that starts at or before a slot.
uint find_brood(uint slot, uint first, uint count) {
  uint found = first;
  while (count > 1U) {
    const uint skip = count / 2U;
    found += texelFetch(brood_rows, int(found + skip) * rows_per_brood).x <= slot ? skip : 0U;
    count -= skip;
  }
  return found;
}

Brood load_brood(uint index) {
  const int row = int(index) * rows_per_brood;
  const uvec4 slots = texelFetch(brood_rows, row);
  const uvec4 lives = texelFetch(brood_rows, row + 1);
  const uvec4 sources = texelFetch(brood_rows, row + 2);
  const Cohort cohort = Cohort(slots.x, slots.y, slots.z, slots.w, lives.x, lives.y,
                               uintBitsToFloat(lives.z), uintBitsToFloat(lives.w));
  return Brood(cohort, sources.x, sources.y, uintBitsToFloat(sources.z),
               uintBitsToFloat(sources.w));
}

EmitterSource load_source(uint index) {
  const int row = int(index) * rows_per_source;
  const vec4 origin = texelFetch(source_rows, row);
  const vec4 axis = texelFetch(source_rows, row + 1);
  const vec4 forward = texelFetch(source_rows, row + 2);
  const vec4 direction = texelFetch(source_rows, row + 3);
  const vec4 ground = texelFetch(source_rows, row + 4);
  const vec4 speeds = texelFetch(source_rows, row + 5);
  const vec4 sizes = texelFetch(source_rows, row + 6);
  const vec4 circling = texelFetch(source_rows, row + 7);
  return EmitterSource(origin.xyz, origin.w, axis.xyz, axis.w, forward.xyz, forward.w,
                       direction.xyz, direction.w, ground.xyz, ground.w, speeds.xy, speeds.zw,
                       sizes.xy, sizes.z, sizes.w, circling.xy, circling.zw);
}

/// The weights of stops 0 to 3, or of stops 4 to 7.
vec4 stop_weights(vec4 starts, vec4 slopes, float t) {
  return clamp((t - starts) * slopes, 0.0, 1.0);
}

float curve_at(PackedCurve curve, float t) {
  const vec4 early = stop_weights(curve.timing.starts[0], curve.timing.slopes[0], t);
  const vec4 late = stop_weights(curve.timing.starts[1], curve.timing.slopes[1], t);
  const vec4 first = curve.values[0];
  const vec4 second = curve.values[1];
  return first.x + dot(first.yzw - first.xyz, early.yzw) +
         dot(second - vec4(first.w, second.xyz), late);
}

vec4 gradient_at(PackedGradient gradient, float t) {
  const vec4 early = stop_weights(gradient.timing.starts[0], gradient.timing.slopes[0], t);
  const vec4 late = stop_weights(gradient.timing.starts[1], gradient.timing.slopes[1], t);
  vec4 color = mix(gradient.values[0], gradient.values[1], early.y);
  color = mix(color, gradient.values[2], early.z);
  color = mix(color, gradient.values[3], early.w);
  color = mix(color, gradient.values[4], late.x);
  color = mix(color, gradient.values[5], late.y);
  color = mix(color, gradient.values[6], late.z);
  return mix(color, gradient.values[7], late.w);
}

#endif
