// The solver's cells, read smoothly at any place. Beyond the map they are those of its edge.
#ifndef CANTRIP_KITS_FLOW_GPU_WATER_AT_GLSL
#define CANTRIP_KITS_FLOW_GPU_WATER_AT_GLSL

#include "kits/flow/flow.shared.h"
#include "render/math.glsl"

struct WaterAt {
  float depth;
  vec2 velocity;
  float bed;   ///< Above the datum.
  vec2 slope;  ///< Of the bed.

  /// Above the datum. A lake's stays flat as far as its shore, and where it is dry this is the bed.
  float level;
};

/// `cell` is the width of one, in metres.
WaterAt water_at(sampler2D cells, float cell, vec2 place) {
  const ivec2 last = textureSize(cells, 0) - 1;
  const vec2 grid = clamp(place / cell + 0.5 * vec2(last), vec2(-1.0), vec2(last + 1));
  const ivec2 corner = ivec2(floor(grid));
  const ivec2 low = clamp(corner, ivec2(0), last);
  const ivec2 high = clamp(corner + 1, ivec2(0), last);
  const mat4 four =
      transpose(mat4(texelFetch(cells, low, 0), texelFetch(cells, ivec2(high.x, low.y), 0),
                     texelFetch(cells, ivec2(low.x, high.y), 0), texelFetch(cells, high, 0)));
  const vec2 at = grid - vec2(corner);
  const vec4 weights = vec2(1.0 - at.x, at.x).xyxy * vec2(1.0 - at.y, at.y).xxyy;

  // Each cell speaks for the level and the velocity by how much water it has, so a dry bank
  // neither lifts the one nor slows the other.
  const vec4 depths = four[0];
  const vec4 rises = four[3] - four[3].x;
  const float held = dot(weights, depths);
  const vec4 shares = weights * depths / max(held, 1e-20);
  const float rise = dot(weights, rises);
  const float over_bed = dot(shares, rises + depths) - rise;
  const float depth = clamp(over_bed, 0.0, held);
  const float bed = four[3].x + rise;
  const vec2 slope = mix(rises.yz, rises.w - rises.zy, at.yx) / cell;
  return WaterAt(depth, vec2(dot(shares, four[1]), dot(shares, four[2])), bed, slope, bed + depth);
}

/// The height from which the water would have fallen to reach its speed.
float head_of(WaterAt water) {
  return dot(water.velocity, water.velocity) / (2.0 * gravity);
}

/// The speed of the water over that of a wave in it. Above 1 it shoots, and breaks where it slows.
float froude_number(WaterAt water) {
  return length(water.velocity) * inversesqrt(gravity * max(water.depth, 1e-4));
}

#endif
