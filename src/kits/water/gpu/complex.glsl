// Complex numbers, with the real part in x.
#ifndef CANTRIP_KITS_WATER_GPU_COMPLEX_GLSL
#define CANTRIP_KITS_WATER_GPU_COMPLEX_GLSL

#include "render/math.glsl"

vec2 times(vec2 a, vec2 b) {
  return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

vec2 times_i(vec2 a) {
  return vec2(-a.y, a.x);
}

vec2 phasor(float turns) {
  const float angle = tau * fract(turns);
  return vec2(cos(angle), sin(angle));
}

#endif
