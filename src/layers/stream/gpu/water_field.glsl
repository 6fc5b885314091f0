// The distance to a body of water: its rippling spine, its drops and its crown, merged.
#ifndef CANTRIP_LAYERS_STREAM_GPU_WATER_FIELD_GLSL
#define CANTRIP_LAYERS_STREAM_GPU_WATER_FIELD_GLSL

#include "layers/stream/stream.shared.h"
#include "render/veils/whip_limbs.glsl"

/// Ripples are this much longer along the flow.
const vec3 ripple_squeeze = vec3(0.5, 1.0, 1.0);

/// The parts of a body that one ray comes near.
struct WaterParts {
  uint limbs;
  uint drops;
  bool crown;
};

/// The nearest water to a point.
struct Water {
  float range;   ///< Less than 0 inside.
  float girth;   ///< Half its thickness.
  float froth;   ///< How ready it is to foam, from 0 to 1.
  vec3 pattern;  ///< In ripples. It moves with the water.
};

/// A smooth minimum (Quilez), which carries the rest along.
Water merged(Water one, Water other, float cling) {
  const float share = saturate(0.5 + 0.5 * (one.range - other.range) / cling);
  return Water(mix(one.range, other.range, share) - cling * share * (1.0 - share),
               mix(one.girth, other.girth, share), mix(one.froth, other.froth, share),
               share < 0.5 ? one.pattern : other.pattern);
}

/// Smooth swells, from about -1 to 1.
float swell_at(WaterBody body, vec3 pattern) {
  return dot(eddies(pattern * 2.6, body.phase, 4), vec3(0.75));
}

Water spine_water(WaterBody body, uint met, vec3 position) {
  const BodyPoint point = locate(body.first_limb, met, position);
  const vec3 pattern = point.pattern * ripple_squeeze * body.frequency + body.seed;
  const float swell = swell_at(body, pattern);
  const float radius = point.radius * (1.0 + 0.6 * body.ripple * swell);
  const float range = length(point.offset) + point.excess - radius;
  // White water gathers on the head, on crests, and on top.
  const float froth = 0.65 * smoothstep(0.78, 1.0, point.vigour) + 0.3 * swell +
                      0.3 * point.offset.y / (point.radius + 1e-3) + 0.1;
  return Water(max(range, point.gap), point.radius, froth, pattern);
}

Water drop_water(WhipLimb drop, vec3 position, float scale) {
  const vec3 offset = position - drop.from;
  const float share = nearest_share(offset, drop.to - drop.from);
  const float radius = mix(drop.from_radius, drop.to_radius, share);
  const float range = length(offset - (drop.to - drop.from) * share) - radius;
  return Water(range / scale, drop.to_radius / scale, -0.5, offset / scale);
}

SplashCrown unscaled(SplashCrown crown, float scale) {
  return SplashCrown(crown.centre, crown.radius / scale, crown.height / scale, crown.flare / scale,
                     crown.thickness / scale, crown.holes);
}

/// A bowl, cut off at a rim that rises into fingers.
Water crown_water(WaterBody body, vec3 position) {
  const SplashCrown crown = unscaled(body.crown, body.scale);
  const vec3 offset = (position - crown.centre) / body.scale;
  const float out_by = length(offset.xz) + 1e-5;
  const vec2 outward = mat2(body.facing, -body.facing.y, body.facing.x) * offset.xz / out_by;
  const float up = saturate(offset.y / crown.height);
  const vec3 pattern =
      vec3(outward * 0.55, 0.5 * (up - crown.holes)) * (body.frequency * body.scale) + body.seed;
  const float swell = swell_at(body, pattern);

  const float lobes = value_noise(outward * 1.6 + body.seed);
  const float fingers = value_noise(outward * 5.5 + 0.25 * swell - body.seed);
  const float rim = crown.height * (0.16 + 0.36 * lobes + 0.48 * fingers * fingers);
  const float wall = (crown.radius + crown.flare * up * (0.25 + 1.0 * up)) *
                     (0.8 + 0.25 * lobes + 0.16 * body.ripple * swell);
  const float slope = crown.flare * (0.25 + 2.0 * up) / crown.height;
  const float off_wall = (out_by - wall) * inversesqrt(1.0 + slope * slope);

  // Holes open in the troughs of the swell, and spread until only its crests are left.
  const float hole = 0.13 * (2.3 * crown.holes + 0.5 * up - 1.25 - swell);
  const float past_edge = max(0.4 * (offset.y - rim), hole);
  // Surface tension rolls an edge into a bead.
  const float edge = smoothstep(-0.07, 0.0, past_edge);
  const float girth = crown.thickness * (0.4 + 0.6 * edge);
  return Water(length(vec2(off_wall, max(past_edge, 0.0))) - girth, 2.0 * girth,
               edge * (0.3 + 0.45 * up) + 0.7 * exp(-9.0 * up) - 0.05,
               pattern * vec3(2.0, 2.0, 3.0));
}

/// The parts are found and merged in the metres that the layer had before it was scaled. Only a
/// whip has a spine, and it takes no scale.
Water water_at(WaterBody body, WaterParts parts, vec3 position) {
  Water water = Water(100.0, 0.0, 0.0, vec3(0.0));
  if (parts.limbs != 0U) {
    water = spine_water(body, parts.limbs, position);
  }
  if (parts.crown) {
    water = merged(water, crown_water(body, position), 0.5 * water_cling);
  }
  for (uint left = parts.drops; left != 0U; left &= left - 1U) {
    const WhipLimb drop = fetch_limb(body.first_limb + body.limb_count + uint(findLSB(left)));
    const Water own = drop_water(drop, position, body.scale);
    water = merged(water, own, clamp(2.0 * own.girth, 1e-4, water_cling));
  }
  water.range *= body.scale;
  water.girth *= body.scale;
  return water;
}

#endif
