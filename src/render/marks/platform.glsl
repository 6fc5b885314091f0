// A disc of light: a rim, a border of ticks and runes, turning rings, a star, hexagonal grain, a
// hot inner band, and waves that run outward. Everything turns at a whole multiple of the phase.
#ifndef CANTRIP_RENDER_MARKS_PLATFORM_GLSL
#define CANTRIP_RENDER_MARKS_PLATFORM_GLSL

#include "draw/platform.shared.h"
#include "render/geometry.glsl"
#include "render/hexagons.glsl"
#include "render/marks/paint.glsl"

/// A spot, in the terms of a platform.
struct Dial {
  float radius;  ///< Of the rim now, in metres.
  float inner;   ///< Of the border's inner edge.
  float turns;   ///< Round the centre.
  uint key;
};

/// How much of a pixel some lines cover (x), and how strong their halo is there (y).
vec2 lit_line(float from_middle, float half_width, float footprint) {
  const float reach = 4.0 * half_width + footprint;
  return vec2(line_coverage(from_middle, half_width, footprint),
              exp(-abs(from_middle) / reach) * 4.0 * half_width / reach);
}

/// The metres round the circle to the middle of the nearest of `count` slots (x), and its number.
vec2 dial_slot(float turns, float count, float range) {
  const float place = fract(turns) * count;
  return vec2((fract(place) - 0.5) * tau * range / max(count, 1.0), floor(place));
}

vec2 platform_rings(Mark mark, PlatformPattern pattern, Spot spot, Dial dial) {
  const float start = (pattern.band_radius + pattern.band_width) * dial.radius;
  const float pitch = max(dial.inner - start, 1e-3) / max(pattern.rings, 1.0);
  const float number = floor((spot.range - start) / pitch);
  const vec4 rolls = cell_rolls(vec2(number, dial.key));
  const float middle = start + (number + 0.3 + 0.4 * rolls.x) * pitch;

  const bool is_dashed = fract(0.618 * number + 0.2) < pattern.dashes;
  const float pace = (mod(number, 2.0) * 2.0 - 1.0) * floor(1.0 + 3.0 * rolls.y);
  const float count = floor(3.0 + 6.0 * rolls.z * rolls.z);
  const vec2 slot = dial_slot(dial.turns + pace * mark.phase + rolls.w, count, middle);
  const float share = 0.25 + 0.65 * cell_rolls(vec2(slot.y, number)).x;
  const float beyond = abs(slot.x) - share * pi * middle / count;

  const float bold = min(mark.width * (0.7 + 1.3 * rolls.w), 0.12 * pitch);
  const vec2 dash = lit_line(spot.range - middle, bold, spot.footprint) *
                    inside_of(beyond, spot.footprint) * float(is_dashed);
  const vec2 thread = lit_line(spot.range - middle, 0.35 * mark.width, spot.footprint);
  const bool exists = number >= 0.0 && number < pattern.rings;
  return exists ? max(dash, thread * (is_dashed ? 0.35 : 1.0)) : vec2(0.0);
}

/// Chords that each skip some points, and a small circle on every point.
vec2 platform_star(Mark mark, PlatformPattern pattern, Spot spot, Dial dial) {
  const float points = pattern.star_points;
  const float sector = tau / points;
  const float skip = clamp(floor(0.5 * (points - 1.0)), 1.0, 3.0);
  const float angle = (fract((dial.turns - mark.phase) * points) - 0.5) * sector;
  float nearest = dial.radius;
  for (int chord = 0; chord < 3; ++chord) {
    const float facing = abs(angle) - (0.5 * skip - float(chord)) * sector;
    nearest = min(nearest, abs(spot.range * cos(facing) - dial.inner * cos(0.5 * skip * sector)));
  }
  const float bead = 0.09 * dial.inner;
  const float off_bead =
      distance(spot.range * vec2(cos(angle), sin(angle)), vec2(dial.inner - bead, 0.0)) - bead;
  nearest = off_bead < 0.0 ? -off_bead : min(nearest, off_bead);
  return lit_line(nearest, 0.45 * mark.width, spot.footprint) *
         within(spot.range, dial.inner, spot.footprint);
}

/// They hang from the rim. Every fifth is longer, and they leave room for any runes.
float platform_ticks(Mark mark, PlatformPattern pattern, Spot spot, Dial dial) {
  const vec2 slot = dial_slot(dial.turns + mark.phase, pattern.ticks, spot.range);
  const float depth = (dial.radius - spot.range) / (dial.radius - dial.inner);
  const float room = pattern.runes > 0.0 ? 0.3 : 1.0;
  const bool is_major = mod(slot.y, 5.0) == 0.0;
  const float soft = spot.footprint / (dial.radius - dial.inner);
  return line_coverage(slot.x, mark.width * (is_major ? 0.75 : 0.35), spot.footprint) *
         within(depth, room * (is_major ? 0.8 : 0.48), soft) *
         saturate((depth - 0.2 * room) / soft);
}

/// A rune is a stem, and three strokes that leave it for points of a small grid.
float platform_runes(Mark mark, PlatformPattern pattern, Spot spot, Dial dial) {
  const float height = dial.radius - dial.inner;
  const vec2 slot = dial_slot(dial.turns + mark.phase, pattern.runes, spot.range);
  const vec2 point = vec2(slot.x, spot.range - dial.inner - 0.45 * height);
  const vec2 size = vec2(min(0.2 * height, 2.0 * dial.inner / pattern.runes), 0.27 * height);

  const float stem = floor(3.0 * cell_rolls(vec2(slot.y, dial.key)).x) - 1.0;
  float nearest = from_segment(point, size * vec2(stem, -1.0), size * vec2(stem, 1.0));
  for (uint stroke = 1U; stroke <= 3U; ++stroke) {
    const vec4 rolls = cell_rolls(vec2(slot.y, dial.key + stroke));
    const vec2 heights = floor(3.0 * rolls.xy) - 1.0;
    const float side = stem == 0.0 ? sign(rolls.z - 0.5) : -stem * step(0.3, rolls.z);
    nearest = min(nearest,
                  from_segment(point, size * vec2(stem, heights.x), size * vec2(side, heights.y)));
  }
  return line_coverage(nearest, 0.4 * mark.width, spot.footprint);
}

/// A front that leaves the band and dies at the rim, with a wake behind it.
float platform_wave(PlatformPattern pattern, float share) {
  const float phase = pattern.wave_phase;
  const float behind = mix(pattern.band_radius, 1.05, phase * (2.0 - phase)) - share;
  const float strength = smoothstep(0.0, 0.08, phase) * (1.0 - phase * phase);
  return pattern.wave_heat * strength * exp(-max(behind * 11.0, behind * -90.0));
}

/// From 0 to 1. It eases between rolls, and repeats with the shimmer's phase.
float platform_shimmer(vec2 cell, float phase) {
  const float time = phase + cell_rolls(cell).x;
  const vec2 steps = mod(floor(time) + vec2(0.0, 1.0), platform_shimmer_period);
  return mix(cell_rolls(cell + 131.0 * steps.x).y, cell_rolls(cell + 131.0 * steps.y).y,
             smoothstep(0.0, 1.0, fract(time)));
}

/// The light of the cells: their seams, and here and there a whole one.
vec3 platform_grain(Mark mark, PlatformPattern pattern, Spot spot, float charge) {
  const Hexagon cell = hexagon_at(spot.point / mark.detail);
  const float edge = cell.edge * mark.detail;
  const float lively = platform_shimmer(cell.id, pattern.shimmer_phase);
  const float seam = line_coverage(edge, 0.35 * mark.width, spot.footprint);
  const float face = smoothstep(0.05, 0.1, cell.edge) * (1.0 - 1.3 * cell.edge);
  const float lit = smoothstep(0.8, 1.0, lively + 0.25 * charge);
  return pattern.grain * (seam * glow_at(mark, mark.heat * (0.48 + 0.25 * lively + 0.4 * charge)) +
                          face * lit * 0.45 * glow_at(mark, mark.heat * (0.58 + 0.25 * charge)));
}

Paint paint_platform(Mark mark, Spot spot) {
  const PlatformPattern pattern = platform_pattern(mark);
  const float radius = mark.radius * mark.spread;
  const Dial dial = Dial(radius, radius * (1.0 - pattern.border),
                         atan(spot.point.y, spot.point.x + 1e-9) / tau, uint(mark.seed * 4096.0));
  const float share = spot.range / radius;
  const float inside = within(share, 1.0, 0.01);

  const vec2 rim = lit_line(spot.range - radius, 1.1 * mark.width, spot.footprint);
  vec2 lines = max(lit_line(spot.range - dial.inner, 0.45 * mark.width, spot.footprint),
                   platform_rings(mark, pattern, spot, dial));
  float script = pattern.ticks > 0.0 ? platform_ticks(mark, pattern, spot, dial) : 0.0;
  if (pattern.star_points >= 3.0) {
    lines = max(lines, platform_star(mark, pattern, spot, dial));
  }
  if (pattern.runes > 0.0) {
    script = max(script, platform_runes(mark, pattern, spot, dial));
  }

  const float drift = tau * pattern.shimmer_phase / platform_shimmer_period;
  const vec2 flow = 12.0 * vec2(cos(drift), sin(drift));
  const float blotches =
      fractal_noise(spot.seeded * 3.5 / sqrt(mark.radius) + flow, 2 + detail / 2);
  const float wave = platform_wave(pattern, share) * inside;
  const float heat = mark.heat * (1.0 + pattern.wear * 1.3 * (blotches - 0.6)) + 0.35 * wave;

  const float off_band = abs(share - pattern.band_radius) / pattern.band_width;
  const float band =
      pattern.band_heat * (0.62 * exp(-0.6 * off_band) + 0.5 * exp(-9.0 * off_band * off_band));
  const float halo = (max(lines.y, rim.y) + 0.6 * inside * exp(14.0 * min(share - 1.0, 0.0))) *
                     within(spot.range - radius, 0.04 * mark.radius, 0.04 * mark.radius);

  vec3 glow = glow_at(mark, heat) * rim.x + glow_at(mark, 0.85 * heat) * lines.x +
              mark.accent * (script * heat * heat) + glow_at(mark, band * heat) * inside +
              glow_at(mark, 0.55 * heat) * (pattern.halo * halo + 0.7 * wave * blotches);
  if (pattern.grain > 0.0) {
    glow += platform_grain(mark, pattern, spot, saturate(wave + 0.6 * band)) *
            within(spot.range, dial.inner, 0.03 * radius) *
            smoothstep(0.6, 1.0, share / max(pattern.band_radius, 1e-3));
  }
  return Paint(within(share, 1.03, 0.05), 0.6 + 0.8 * blotches, glow, vec2(0.0));
}

#endif
