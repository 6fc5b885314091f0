// Turns an amount of foam into lace and streaks.
#ifndef CANTRIP_KITS_WATER_GPU_FOAM_GLSL
#define CANTRIP_KITS_WATER_GPU_FOAM_GLSL

#include "kits/water/gpu/drift.glsl"

// The sides of the lace map's tile, in metres.
const float streak_tile = 47.0;
const float lace_tile = 7.3;
const float bubble_tile = 1.3;

struct Foam {
  float cover;
  float thickness;  ///< From 0 at its edges to 1.
  float haze;       ///< Of the bubbles that hang under it and round it.
};

/// The widest pattern, smeared along the current.
float streaks_at(Spot spot) {
  const mat2 tile_from_own = rotation_by(0.7) / streak_tile;
  const Copies copies = copies_of(spot, tile_from_own, has_flow ? 2.0 : 8.0);
  const float mip = mip_for(lace_map, streak_tile, max(spot.footprint, 0.2));
  const float speed = length(spot.velocity);
  const vec2 stride = tile_from_own * spot.velocity * (1.2 / (0.5 + 1.8 * speed));
  const int reach = has_flow ? 1 + detail / 2 : 0;
  vec2 sum = vec2(0.0);
  for (int tap = -reach; tap <= reach; ++tap) {
    sum += read_copies(lace_map, copies, stride * float(tap), mip).xy;
  }
  return dot(sum, vec2(0.8, 0.55)) / float(2 * reach + 1) * (1.0 + 0.55 * saturate(speed));
}

float lace_at(Spot spot, float side, float life) {
  const Copies copies = copies_of(spot, rotation_by(side) / side, life);
  const vec2 bend = 0.05 * spot.mottle.zw;
  return read_copies(lace_map, copies, bend, mip_for(lace_map, side, 0.7 * spot.footprint)).x;
}

/// The pattern is about normal, so a threshold can be found that covers `amount` of it. What is
/// finer than a pixel softens the threshold, and the mean stays the same at any range.
Foam foam_at(Spot spot, float amount) {
  const vec3 weights = vec3(0.64, 0.68, 0.36);
  const vec3 pattern = vec3(streaks_at(spot), lace_at(spot, lace_tile, has_flow ? 1.0 : 4.0),
                            detail > 0 ? lace_at(spot, bubble_tile, has_flow ? 0.5 : 2.5) : 0.0);
  const vec3 lost =
      smoothstep(0.006, 0.1, spot.footprint / vec3(streak_tile, lace_tile, bubble_tile));
  const float softness = sqrt(0.1 + dot(lost, weights * weights));

  const float share = clamp(amount, 1e-3, 0.95);
  const float excess = dot(pattern, weights) + log(share / (1.0 - share)) / 1.7;
  const float some = smoothstep(0.0, 0.08, amount);
  return Foam(some / (1.0 + exp(-1.7 * excess / softness)),
              smoothstep(-0.5, 2.2, excess + 0.3 * pattern.z),
              some * smoothstep(-1.8, 0.8, excess));
}

#endif
