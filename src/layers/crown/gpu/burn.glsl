// The front that eats a blade from its tip, which its shadow must follow too.
#ifndef CANTRIP_LAYERS_CROWN_GPU_BURN_GLSL
#define CANTRIP_LAYERS_CROWN_GPU_BURN_GLSL

#include "layers/crown/blade.shared.h"
#include "render/noise.glsl"

layout(binding = 1) uniform Look {
  CrownLook look;
};

layout(location = 1) in vec3 pattern;
layout(location = 4) flat in vec4 state;

struct Burn {
  float past;  ///< How far above the front this point is, in metres.
  float grain;
  bool has_crumbled;
};

Burn burn_here() {
  const float height = state.x;
  const float ash_length = min(look.ash_length, 0.6 * height);
  const float ragged = 0.3 * min(height, 1.2);
  const float grain = value_noise(pattern * vec3(11.0, 11.0, 6.0) + 90.0 * state.y);
  // The front starts clear of the tip, and ends when the last of the ash is under the ground.
  const float front = mix(height + ragged, -0.08 * height - ash_length, state.w);
  const float past = pattern.z - front + ragged * grain;
  return Burn(past, grain, past > ash_length * (0.25 + 0.75 * (1.0 - grain)));
}

#endif
