// Dark water: a ragged shore with a lace of foam, ripples, and glowing currents far below.
#ifndef CANTRIP_RENDER_MARKS_POOL_GLSL
#define CANTRIP_RENDER_MARKS_POOL_GLSL

#include "draw/pool.shared.h"
#include "render/cells.glsl"
#include "render/marks/paint.glsl"

/// Water bends a ray toward the vertical by this ratio of sines.
const float water_index = 1.33;

/// Winds a point, measured in radii of the pool, into its spiral. Noise that is read there is drawn
/// out into currents.
vec2 wound(Mark mark, vec2 point) {
  const vec4 depths = mark.own[pool_depths];
  const float range = length(point) + 1e-4;
  const float angle = depths.w - depths.z * log(range + 0.12);
  return rotation_by(angle) * point * inversesqrt(range);
}

/// Thin bright filaments, from 0 to 1.
float filaments(vec2 point) {
  const float ridge = 1.0 - abs(2.0 * fractal_noise(point, 2) - 1.0);
  const float narrowed = ridge * ridge * ridge;
  return narrowed * narrowed;
}

/// The slope of the surface: rings that run outward, broken up by a chop.
vec2 ripple_slope(Mark mark, Spot spot) {
  const vec4 ripples = mark.own[pool_ripples];
  const vec2 point = spot.seeded / ripples.y;
  const vec3 swell = value_noise_and_slope(0.6 * point + mark.phase);
  const vec3 chop = value_noise_and_slope(next_octave * point - 2.0 * mark.phase + 0.3 * swell.yz);
  const float rings = cos(tau * spot.range / ripples.y - ripples.z + 5.0 * swell.x);
  const float seen = saturate(0.3 * ripples.y / spot.footprint);
  return ripples.x * seen * (spot.outward * rings * swell.x + 0.2 * swell.yz + 0.3 * chop.yz);
}

/// The heat of the depths. Each sheet of currents lies further down a funnel, and is read where the
/// refracted ray from the eye meets it, so they slide over each other as the camera moves.
float depths_heat(Mark mark, Spot spot, vec2 slope, float radius) {
  const vec4 depths = mark.own[pool_depths];
  const mat2 level_from_pattern = mat2(mark.heading.y, -mark.heading.x, mark.heading);
  const vec2 level = mark.centre.xz * level_from_pattern + spot.point;
  const vec2 sine = level / (water_index * length(vec3(level, mark.centre.y)) + 1e-4);
  const vec2 run = (sine * inversesqrt(1.0 - dot(sine, sine)) - 0.25 * slope) * depths.y;

  const int sheets = 1 + detail;
  float heat = 0.0;
  for (int sheet = 0; sheet < sheets; ++sheet) {
    const float down = (float(sheet) + 0.3) / float(sheets);
    const vec2 point = (spot.point + run * down) / radius;
    const float range = length(point) * (1.0 + 0.8 * down);
    const float currents = filaments(wound(mark, point) * (2.6 + down) + 37.0 * (mark.seed + down));
    heat += within(range, 2.0, 1.9) * (0.17 + 1.15 * currents) + 0.25 * exp(-9.0 * range * range);
  }
  return depths.x * heat / float(sheets);
}

/// How much of a spot the foam covers. It is solid at the shore, and opens into lace further in.
float foam_lace(Mark mark, Spot spot, float from_shore, vec3 eddy) {
  const float thickness = exp(-from_shore / (mark.width * (0.15 + 0.85 * eddy.x * eddy.x)));
  const float cells_per_metre = 4.2 / mark.detail;
  const vec2 point = spot.seeded * cells_per_metre + 0.55 * eddy.yz;
  const vec3 froth = value_noise_and_slope(next_octave * point + mark.phase);
  const float bubbles = value_noise(point * 4.7 - mark.phase);
  const float edge = detail > 0 ? cell_at(point + 0.2 * froth.yz).edge : abs(froth.x - 0.5);
  const float strand = 0.6 * thickness * thickness * froth.x * bubbles + 0.03 * thickness;
  return line_coverage(edge, strand, 0.1 + spot.footprint * cells_per_metre) *
         (0.3 + 0.7 * thickness) * (0.2 + 0.3 * froth.x + 0.35 * (eddy.x + bubbles));
}

Paint paint_pool(Mark mark, Spot spot) {
  const vec4 rim = mark.own[pool_rim];
  const float radius = max(mark.radius * mark.spread, 1e-4);
  const vec3 eddy = value_noise_and_slope(spot.seeded / mark.detail + vec2(mark.phase, 0.0));
  const float bays = value_noise(spot.outward * 2.3 + mark.seed * 97.0) - 0.5;
  const float inlets =
      0.7 * (eddy.x - 0.5) + 0.3 * (value_noise(spot.seeded * 3.1 / mark.detail) - 0.5);
  const float stray = 0.25 * radius * bays + min(1.4 * mark.detail, 0.3 * radius) * inlets;
  const float from_shore = radius + rim.x * stray - spot.range;
  const float water = saturate(from_shore / (spot.footprint + 0.01) + 0.5);
  const float inside = max(from_shore, 0.0);

  const vec2 slope = ripple_slope(mark, spot);
  const float shoreline = exp(-inside / (0.04 * mark.width + spot.footprint)) * eddy.x;
  const float foam = max(foam_lace(mark, spot, inside, eddy), shoreline) * water;
  const float deep = depths_heat(mark, spot, slope, radius) * smoothstep(0.0, 0.2 * radius, inside);
  const float shallows = 0.3 * water * exp(-inside / mark.width);

  // Foam is drawn by its light alone, since a stain has one colour.
  const vec3 glow = glow_at(mark, mark.heat * deep) +
                    glow_at(mark, mark.heat * rim.z * (0.8 * foam + shallows)) +
                    mark.accent * (0.25 * rim.y * foam);
  return Paint(water, 1.0, glow, -slope * (1.0 - 0.5 * foam));
}

#endif
