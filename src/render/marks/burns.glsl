// Marks that a spell leaves: scorch, the racing front, the crater, cracks and the shock ring.
#ifndef CANTRIP_RENDER_MARKS_BURNS_GLSL
#define CANTRIP_RENDER_MARKS_BURNS_GLSL

#include "render/cells.glsl"
#include "render/marks/paint.glsl"

/// Noise that is stretched along the rays from the centre.
float rays(Mark mark, Spot spot, float count) {
  return value_noise(spot.outward * (count + 0.12 * spot.range) + mark.seed * 97.0);
}

/// Points that smoulder and wink, from 0 to 1. They fade out where they are finer than a pixel.
float smoulder(Mark mark, Spot spot, float size) {
  const float specks = value_noise(next_octave * spot.seeded / size);
  const float draught = value_noise(spot.seeded * 0.9 + mark.phase);
  return smoothstep(0.72, 1.0, specks * (0.55 + 0.5 * draught)) *
         saturate(0.6 * size / spot.footprint);
}

/// Soot, blown outward in rays.
Paint paint_scorch(Mark mark, Spot spot) {
  const float blotches = fractal_noise(spot.seeded / mark.detail, 2 + detail);
  const float streaks = 0.6 * rays(mark, spot, 4.0) + 0.4 * rays(mark, spot, 13.0);
  const float edge = mark.radius * mark.spread * min(0.66 + 0.36 * streaks + 0.14 * blotches, 1.0);
  const float soot = within(spot.range, edge, 0.3 * edge);
  const float embers = smoulder(mark, spot, 0.14) * soot * soot * mark.heat;
  return Paint(soot * (0.8 + 0.2 * blotches), 0.4 + 2.2 * blotches * blotches,
               glow_at(mark, embers), vec2(0.0));
}

/// A front that follows a route is a chain of bends. Each is a cubic over its chord, and owns the
/// ground between the normals at its two ends, so neighbours meet with no gap and no overlap.
///
///   own[0]: the slopes of its ends against the chord, and how far along the front each end is
///   own[1]: how far along the front the head is, and whether this bend is the last
///
/// Moves a point to where it would be on a straight front. Returns whether this bend owns it.
bool unbend(Mark mark, inout vec2 point) {
  const vec2 slopes = mark.own[0].xy;
  const float past_start = dot(point, normalize(vec2(slopes.x, 1.0)));
  const float past_end = dot(point - vec2(0.0, mark.radius), normalize(vec2(slopes.y, 1.0)));
  const float share = saturate(past_start / max(past_start - past_end, 1e-5));

  const float slope = mix(slopes.x, slopes.y, share);
  const float bow = mark.radius * share * (1.0 - share) * mix(slopes.x, -slopes.y, share);
  const float beyond = min(past_start, 0.0) + max(past_end, 0.0);
  point = vec2((point.x - bow) * sqrt(1.0 + slope * slope) - beyond * slope,
               mix(mark.own[0].z, mark.own[0].w, share) + beyond);
  return (past_start >= 0.0 || mark.own[0].z == 0.0) && (past_end < 0.0 || mark.own[1].y > 0.0);
}

/// A split that wanders along the line. It is white-hot at its head, and cools behind it.
/// own[2] has the crispness of the stain's edge, and how much of the split is left out.
Paint paint_front(Mark mark, Spot spot) {
  float head = mark.radius * mark.spread;
  if (mark.own[1].x > 0.0) {
    if (!unbend(mark, spot.point)) {
      return Paint(0.0, 1.0, vec3(0.0), vec2(0.0));
    }
    head = mark.own[1].x;
    spot.seeded = spot.point + mark.seed * 61.0;
  }
  const float along = clamp(spot.point.y, 0.0, head);
  const vec2 path = vec2(along / mark.detail, mark.seed * 97.0);
  const float stray = (value_noise(path * 0.6) - 0.5) + 0.35 * (value_noise(path * 2.7) - 0.5);
  const float off_line = length(spot.point - vec2(stray * 0.7 * mark.width, along));

  const float ragged = fractal_noise(spot.seeded * 2.5 / mark.detail, 2 + detail / 2);
  const float half_width = 0.5 * mark.width * (0.25 + 0.75 * smoothstep(0.0, 1.5, along));
  const float fresh = exp((along - head) / max(mark.bias, 1e-3));
  const float split = half_width * (0.7 * ragged * ragged * ragged + 0.02 + 0.3 * fresh);
  const float bed = within(off_line, half_width * (0.4 + 1.6 * ragged), half_width);
  const float flicker = value_noise(spot.seeded * 3.0 - vec2(0.0, 6.0 * mark.phase));

  const float core = line_coverage(off_line, split, spot.footprint) * (1.0 - mark.own[2].y);
  const float heat = mark.heat * (0.3 + 0.35 * flicker + 0.3 * ragged + 0.3 * fresh);
  const vec3 glow = glow_at(mark, heat) * core + glow_at(mark, heat * bed * (0.15 + 0.6 * ragged));
  const float feather = mix(1.5 * half_width, 2.0 * spot.footprint, mark.own[2].x);
  return Paint(within(off_line, half_width * (1.0 + 2.0 * ragged), feather), 1.0, glow, vec2(0.0));
}

/// Plates of crust, adrift on a melt that opens between them at the rim and in the middle.
Paint paint_crater(Mark mark, Spot spot) {
  const vec2 point = spot.seeded / mark.detail;
  const vec3 warp = value_noise_and_slope(point * 0.45);
  const vec3 crumple = value_noise_and_slope(point * 4.3);
  const Cell plate = cell_at(point + 0.3 * warp.yz + 0.04 * crumple.yz);

  const float rim = mark.radius * mark.spread * (0.94 + 0.14 * rays(mark, spot, 2.5));
  const float share = spot.range / max(rim, 1e-3);
  const float inside = within(share, 1.0, 0.08);
  const float pool = within(share + 0.25 * (warp.x - 0.5), 0.46, 0.4);
  const float moat = smoothstep(0.68, 0.86, share) * within(share, 1.0, 0.14);
  const float open = 0.26 + 2.6 * pool + 1.5 * moat;
  const float half_gap = 0.5 * mark.width * open *
                         (0.35 + 1.1 * plate.border * warp.x + 0.6 * warp.x) * inside *
                         (0.3 + 0.7 * mark.heat);
  const float edge = plate.edge * mark.detail;
  const float melt = line_coverage(edge, half_gap, spot.footprint);

  // The melt is hottest along the middle of a gap, and skins over in drifting patches.
  const float churn =
      fractal_noise(point * 3.6 + vec2(0.6, 1.0) * mark.phase + warp.yz, 2 + detail / 2);
  const float depth = saturate((half_gap - edge) / (0.35 * mark.width));
  const float skin = smoothstep(0.25, 0.75, churn + 0.3 * (crumple.x - 0.5));
  const float melt_heat = 0.36 + 0.16 * depth + 0.42 * skin + 0.1 * pool;
  const float soak = exp(-max(edge - half_gap, 0.0) / (0.05 + 0.9 * half_gap));
  float crust_heat = 0.03 + 0.2 * max(pool, moat) + soak * (0.14 + 0.36 * crumple.x * churn);
  if (detail > 0) {
    const Cell flake = cell_at(point * 3.1 + 0.1 * crumple.yz);
    const float crazing = line_coverage(flake.edge * mark.detail / 3.1, 0.008, spot.footprint);
    crust_heat += crazing * flake.border * (0.14 + 0.6 * plate.rolls.x * churn);
  }
  const vec3 glow = mix(glow_at(mark, crust_heat * mark.heat * inside),
                        glow_at(mark, melt_heat * mark.heat), melt);

  const float lip = within(edge - half_gap, 0.1, 0.1);
  const vec2 tilt = (plate.rolls - 0.5) * 0.7 + plate.outward * lip * 0.9 - crumple.yz * 0.3;
  return Paint(inside, (0.3 + plate.rolls.y + 0.8 * crumple.x) * (1.0 - 0.8 * melt), glow, tilt);
}

/// Fractures that branch outward and thin to nothing. They are the borders of cells that grow with
/// distance and are stretched along it, so most run away from the centre.
Paint paint_cracks(Mark mark, Spot spot) {
  const vec2 jag = value_noise_and_slope(spot.seeded * 1.1).yz * 0.2 +
                   value_noise_and_slope(spot.seeded * 4.3).yz * 0.045;
  const vec2 point = spot.point + jag;
  const float range = max(length(point), 1e-3);
  const float ring = 0.5 * mark.radius / mark.detail;
  const float stretch = 0.55;
  const float scaled_range = ring * pow(range / (0.5 * mark.radius), stretch);
  const Cell cell = cell_at(point / range * scaled_range + mark.seed * 97.0);

  const float radial = abs(dot(cell.outward, point / range));
  const float edge = cell.edge * range / (scaled_range * mix(1.0, stretch, radial));
  const float reach =
      mark.radius * mark.spread * (0.66 + 0.34 * cell.border) * (1.0 - 0.2 * radial);
  const float left = saturate(2.2 * (1.0 - range / max(reach, 1e-3)));
  const float chips = value_noise(spot.seeded * 7.0);
  const float half_width =
      0.5 * mark.width * left * (0.4 + 0.6 * cell.border) * (0.35 + 1.2 * chips);
  const float crack = line_coverage(edge, half_width, spot.footprint);

  // The glow lies deep in a crack, so its walls stay dark.
  const float pulse = value_noise(spot.seeded * 1.6 + mark.phase);
  const float depth = saturate(1.0 - edge / max(half_width, spot.footprint));
  const float heat = mark.heat * (0.32 + 0.5 * left) * (0.5 + 0.5 * pulse + 0.3 * chips);
  const float halo = left * exp(-edge / (0.05 + 3.0 * half_width));
  return Paint(
      saturate(crack + 1.3 * halo), 1.0 - crack,
      glow_at(mark, heat * (0.55 + 0.6 * depth)) * crack + glow_at(mark, 0.6 * heat * halo),
      cell.outward * halo * 0.6);
}

/// A crisp leading edge, and a wake that is torn into rays.
Paint paint_shock_ring(Mark mark, Spot spot) {
  const float streaks = rays(mark, spot, 23.0);
  const float lobes = rays(mark, spot, 4.0);
  const float torn = fractal_noise(spot.seeded * 2.0 / mark.detail, 3);
  const float front = mark.radius * mark.spread * (0.96 + 0.05 * lobes + 0.03 * torn);
  const float behind = front - spot.range;
  const float started = saturate(behind / (spot.footprint + 0.03 * mark.width));
  const float length_of_wake = mark.width * (0.04 + 2.2 * streaks * streaks * torn);
  const float wake = started * exp(-max(behind, 0.0) / length_of_wake) *
                     within(behind, 3.0 * mark.width, mark.width);
  const float heat = mark.heat * wake * (0.3 + 0.4 * lobes + 0.6 * torn);
  return Paint(wake, 1.0, glow_at(mark, heat), vec2(0.0));
}

#endif
