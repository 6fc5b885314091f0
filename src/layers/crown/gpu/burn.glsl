// The front that eats a blade from its tip, which its shadow must follow too.
#ifndef CANTRIP_LAYERS_CROWN_GPU_BURN_GLSL
#define CANTRIP_LAYERS_CROWN_GPU_BURN_GLSL

#include "layers/crown/gpu/blade_records.glsl"
#include "render/noise.glsl"

struct Burn {
  float past;  ///< How far above the front this point is, in metres.
  float grain;
  bool has_crumbled;
};

/// `pattern` is in metres, on the blade as if it were straight.
Burn burn_at(CrownLook look, BladeState blade, vec3 pattern) {
  const float ash_length = min(look.ash_length, 0.6 * blade.height);
  const float ragged = 0.3 * min(blade.height, 1.2 * look.scale);
  const float grain = value_noise(pattern / look.scale * vec3(11.0, 11.0, 6.0) + 90.0 * blade.seed);
  // The front starts clear of the tip, and ends when the last of the ash is under the ground.
  const float front = mix(blade.height + ragged, -0.08 * blade.height - ash_length, blade.burnt);
  const float past = pattern.z - front + ragged * grain;
  return Burn(past, grain, past > ash_length * (0.25 + 0.75 * (1.0 - grain)));
}

#endif
