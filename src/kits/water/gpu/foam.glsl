// Turns an amount of foam into lace and streaks.
#ifndef CANTRIP_KITS_WATER_GPU_FOAM_GLSL
#define CANTRIP_KITS_WATER_GPU_FOAM_GLSL

#include "kits/water/gpu/drift.glsl"

// The sides of the lace map's tile, in metres.
const float raft_tile = 290.0;
const float streak_tile = 47.0;
const float lace_tile = 7.3;
const float bubble_tile = 1.3;

struct Foam {
  float cover;
  float thickness;  ///< From 0 at its edges to 1.
  float haze;       ///< Of the bubbles that hang under it and round it.
};

/// A streak is this many times as long as it is wide.
const float streak_length = 5.0;

/// The lace map, drawn out along the current. Turning the tile with the current would tear it, so
/// the nearest two of a few fixed bearings are blended.
vec2 streaks_at(Spot spot, float side, float life) {
  const float bearings = 8.0;
  const float bearing = atan(spot.velocity.y, spot.velocity.x + 1e-9) / pi * bearings;
  const float mip = mip_for(lace_map, side, 0.7 * spot.footprint);
  vec2 sum = vec2(0.0);
  [[dont_unroll]] for (int next = 0; next < 2; ++next) {
    const float nearby = floor(bearing) + float(next);
    const mat2 turn = rotation_by(-mod(nearby, bearings) * pi / bearings);
    const mat2 tile_from_own = mat2(1.0 / streak_length, 0.0, 0.0, 1.0) * turn / side;
    sum += read_copies(lace_map, copies_of(spot, tile_from_own, life), vec2(0.0), mip).xy *
           cos(0.5 * pi * (bearing - nearby));
  }
  return sum;
}

vec2 lace_at(Spot spot, float side, float life) {
  const Copies copies = copies_of(spot, rotation_by(side) / side, life);
  const vec2 bend = 0.3 * spot.mottle.zw / max(side, 6.0);
  return read_copies(lace_map, copies, bend, mip_for(lace_map, side, 0.7 * spot.footprint)).xy;
}

/// Lace that a current has drawn out, by a share from 0 to 1.
vec2 drawn_lace_at(Spot spot, float side, float life, float drawn) {
  const vec2 lace = lace_at(spot, side, life);
  if (!has_flow || drawn == 0.0) {
    return lace;
  }
  return sqrt(1.0 - drawn) * lace + sqrt(drawn) * streaks_at(spot, 0.7 * side, life);
}

/// The pattern is about normal, so a threshold can be found that covers `amount` of it. What is
/// finer than a pixel softens the threshold, and the mean stays the same at any range.
/// `rush` is 1 for a thin, fast sheet, as on a spillway.
Foam foam_at(Spot spot, float amount, float rush) {
  const vec3 weights = mix(vec3(0.64, 0.68, 0.36), vec3(0.84, 0.5, 0.22), rush);
  const float drawn = 0.75 * smoothstep(0.1, 1.2, length(spot.velocity));
  const vec2 streaks = drawn_lace_at(spot, streak_tile, has_flow ? 2.0 : 8.0, max(drawn, rush));
  const vec3 pattern = vec3(dot(streaks, vec2(0.8, 0.55)),
                            drawn_lace_at(spot, lace_tile, has_flow ? 1.0 : 4.0, rush).x,
                            detail > 0 ? lace_at(spot, bubble_tile, has_flow ? 0.5 : 2.5).x : 0.0);
  const vec3 lost =
      smoothstep(0.006, 0.1, spot.footprint / vec3(streak_tile, lace_tile, bubble_tile));
  const float softness = sqrt(0.1 + 0.3 * rush + dot(lost, weights * weights));

  // It gathers in rafts, with darker lanes between.
  amount *= exp2(0.5 * lace_at(spot, raft_tile, 4.0).y - 0.08);
  const float share = clamp(amount, 1e-3, 0.95);
  const float excess = dot(pattern, weights) + log(share / (1.0 - share)) / 1.7;
  const float some = smoothstep(0.0, 0.08, amount);
  return Foam(some / (1.0 + exp(-1.7 * excess / softness)),
              smoothstep(-0.5, 2.2, excess + 0.3 * pattern.z),
              some * smoothstep(-1.8, 0.8, excess));
}

#endif
