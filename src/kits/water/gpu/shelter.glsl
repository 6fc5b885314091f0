// What the land does to the waves. Define the bindings of both before including this.
#ifndef CANTRIP_KITS_WATER_GPU_SHELTER_GLSL
#define CANTRIP_KITS_WATER_GPU_SHELTER_GLSL

#include "kits/terrain/gpu/land.glsl"
#include "kits/water/gpu/waves.glsl"

/// The depth that waves feel, which knows nothing of small things on the bed.
float sounding(vec2 place, float level) {
  return level - coarse_height(place, 0.0);
}

/// The sea is sheltered where there is land upwind of it.
Calm calm_at(vec2 place, float level) {
  const float reach = 20.0 + 50.0 * waves.height;
  const float upwind = coarse_height(place - unit_or_zero(waves.wind) * reach, reach);
  const float open = smoothstep(-0.3, 0.6, (waves.sea_level - upwind) / waves.height);
  return Calm(place, level, sounding(place, level), sea_share(level) * mix(0.12, 1.0, open));
}

#endif
