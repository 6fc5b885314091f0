// Four unrelated noises at once, in three bands of sizes, from which every patch on the ground is
// cut. Octaves that are finer than a pixel fade out, so nothing tiles and nothing sparkles.
#ifndef CANTRIP_KITS_TERRAIN_GPU_MOTTLE_GLSL
#define CANTRIP_KITS_TERRAIN_GPU_MOTTLE_GLSL

#include "kits/terrain/land_noise.shared.h"
#include "render/math.glsl"

vec4 corner_rolls(uint key) {
  return unpackUnorm4x8(corner_bits(key));
}

uint cell_key(vec2 cell, uint seed) {
  return uint(int(cell.x)) * land_step_x + uint(int(cell.y)) * land_step_z + seed * 0x9E3779B1U;
}

/// Value noise from -1 to 1, with a deviation of about 0.45.
vec4 speckle(vec2 point, uint seed) {
  const vec2 cell = floor(point);
  const vec2 at = point - cell;
  const vec2 blend = at * at * (3.0 - 2.0 * at);
  const uint key = cell_key(cell, seed);
  const vec4 near_row = mix(corner_rolls(key), corner_rolls(key + land_step_x), blend.x);
  const vec4 far_row =
      mix(corner_rolls(key + land_step_z), corner_rolls(key + land_step_x + land_step_z), blend.x);
  return mix(near_row, far_row, blend.y) * 2.0 - 1.0;
}

/// How much is left of a pattern `width` metres across.
float resolved(float width, float footprint) {
  return saturate(width / footprint - 0.7);
}

/// With a deviation of about 0.3.
vec4 mottle_band(vec2 place, float width, const int octaves, float footprint, uint seed) {
  vec4 sum = vec4(0.0);
  float weight = 0.38;
  vec2 axis = vec2(0.87, 0.49);
  for (int octave = 0; octave < octaves && width > 0.7 * footprint; ++octave) {
    const vec2 point = vec2(dot(place, axis), dot(place, vec2(-axis.y, axis.x))) / width;
    // Each octave is bent by those before it, which hides the lattice.
    sum += speckle(point + 0.9 * sum.zw, seed + uint(octave)) * weight * resolved(width, footprint);
    axis = next_axis(axis);
    width *= 0.42;
    weight *= 0.95;
  }
  return sum;
}

struct Mottle {
  vec4 broad;   ///< Whole hillsides.
  vec4 middle;  ///< Patches, down to a few paces.
  vec4 fine;    ///< Tussocks.
  float blur;   ///< About the deviation of what has faded out.
};

Mottle mottle_at(vec2 place, float footprint) {
  return Mottle(
      mottle_band(place, 620.0, 3, footprint, 1U), mottle_band(place, 46.0, 4, footprint, 5U),
      mottle_band(place, 1.4, 3, footprint, 9U),
      0.03 + 0.14 * smoothstep(0.1, 2.0, footprint) + 0.15 * smoothstep(2.0, 50.0, footprint));
}

/// 1 where `value` is above 0. The edge is `softness` wide, and wider for what has faded out.
float patch_of(float value, float softness, Mottle mottle) {
  const float width = softness + mottle.blur;
  return smoothstep(-width, width, value);
}

#endif
