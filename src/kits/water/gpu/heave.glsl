// The standing waves and boils of fast water, which are too small for the solver's cells, and the
// height of the whole surface.
#ifndef CANTRIP_KITS_WATER_GPU_HEAVE_GLSL
#define CANTRIP_KITS_WATER_GPU_HEAVE_GLSL

#include "kits/water/gpu/water.glsl"

const int heave_octaves = detail > 0 ? 4 : 3;

const float widest_heave = 11.0;

/// Waves run up the current, so they are carried at only this share of its speed.
const float heave_drift = 0.4;

struct Heave {
  vec3 level;   ///< The height in x, and its gradient.
  float crest;  ///< The height again, with a deviation of about a half.
};

/// Two copies of a noise, half a life apart, as in drift.glsl.
vec3 surging(vec2 place, vec2 velocity, vec2 axis, int octave) {
  const float life = 1.0 / (0.35 + 0.25 * float(octave));
  vec3 sum = vec3(0.0);
  for (int copy = 0; copy < 2; ++copy) {
    const float count = water.seconds / life + 0.5 * float(copy);
    const float age = fract(count);
    const uint seed = 100U + 2U * (uint(count) % 25U) + uint(copy + 50 * octave);
    sum += swell_along(place - velocity * (age - 0.5) * life, axis, seed) * sin(pi * age);
  }
  return sum;
}

/// A shallow stream runs over the relief that the solver knows nothing of, and a lake drowns it.
float cling_of(float depth, vec2 velocity, float cell_width) {
  const float froude = length(velocity) * inversesqrt(9.81 * depth);
  return smoothstep(0.05, 0.35, froude) * (1.0 - smoothstep(0.05, 0.4, depth / cell_width));
}

/// How tall the standing waves and boils of some water are.
float tallest_heave(float depth, vec2 velocity, float churn) {
  const float head = dot(velocity, velocity) / (2.0 * 9.81);
  return min(min(head * (0.3 + 0.9 * churn), 0.55 * depth), 1.6);
}

/// The first few octaves, less what is finer than about `footprint`.
Heave heave_of(vec2 place, float tallest, vec2 current, float footprint, int octaves) {
  Heave heave = Heave(vec3(0.0), 0.0);
  float width = widest_heave;
  vec2 axis = vec2(0.92, 0.39);
  [[dont_unroll]] for (int octave = 0; octave < octaves && tallest > 0.002; ++octave) {
    // Each is as tall as the water allows, if that is neither too steep for it nor too flat.
    const float height = min(tallest, 0.2 * width) * smoothstep(0.0, 0.07, tallest / width) *
                         resolved(0.5 * width, footprint);
    const vec3 noise = surging(place, heave_drift * current, axis / width, octave);
    // Crests are peaked, and troughs are flat.
    heave.level +=
        height * vec3(noise.x + 0.7 * noise.x * noise.x, noise.yz * (1.0 + 1.4 * noise.x));
    heave.crest += noise.x * sqrt(height / tallest);
    width *= 0.4;
    axis = next_axis(axis);
  }
  return heave;
}

Heave heave_at(vec2 place, float footprint) {
  if (!is_charted(place)) {
    return Heave(vec3(0.0), 0.0);
  }
  const vec2 uv = 0.5 + 0.5 * place / water.map_half;
  const float tallest = textureLod(chart_levels, uv, 0.0).y;
  return heave_of(place, tallest, textureLod(chart_currents, uv, 0.0).xy, footprint, heave_octaves);
}

float surface_height(vec2 place, float footprint) {
  const float level = calm_level(place).x;
  const float height = level + heave_at(place, footprint).level.x;
  return has_waves ? height + wave_height(calm_at(place, level), footprint) : height;
}

#endif
