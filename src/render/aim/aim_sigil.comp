#version 460
// The ground that a ring is forged on: its contour, a tick a segment, and a spoke a course.

#include "render/aim/figures.glsl"
#include "render/aim/on_ground.glsl"

layout(binding = 6) uniform StyleBlock {
  RingStyle style;
};

#include "render/aim/lobes.glsl"

/// The distance to a rune that fills the square from -1 to 1: a stave, and two strokes off it.
float from_rune(vec2 point, float index) {
  const vec4 rolls = cell_rolls(vec2(index, 7.0));
  const vec4 ends = (floor(rolls * 3.0) - 1.0) * 0.8;
  const float stave = (fract(rolls.x * 9.0) < 0.5 ? -0.45 : 0.0);
  const float other = fract(rolls.y * 9.0) < 0.5 && stave == 0.0 ? -0.5 : 0.5;
  return min(from_segment(point, vec2(stave, -0.8), vec2(stave, 0.8)),
             min(from_segment(point, vec2(stave, ends.x), vec2(0.5, ends.y)),
                 from_segment(point, vec2(stave, ends.z), vec2(other, ends.w))));
}

void draw_runes(Place place, float radius, float spin) {
  const float half_size = 0.5 * style.rune_size;
  const float count = max(floor(tau * radius / style.rune_size), 1.0);
  const float index = mod(round((place.turns - spin) * count), count);
  const vec2 point = vec2(from_spokes(place, count, spin), place.range - radius) / half_size;
  const float rune =
      stripe(from_rune(point, index) * half_size, 1.2 * style.line_width, place.footprint);
  add_paint(style.runes * rune * step(half_size, radius), 0.5 + 0.4 * chase_at(place));
  add_line(abs(place.range - radius) - 1.25 * half_size, style.line_width, place.radial, 0.7, body);
}

/// Chords that join every second point of a circle.
void draw_star(Place place, float radius, float spin) {
  const float sector = 1.0 / float(style.star_points);
  const float angle = tau * abs(from_repeat(place.turns - spin, sector));
  const vec2 chords =
      place.range * cos(vec2(angle, angle - tau * sector)) - radius * cos(tau * sector);
  const float star = stripe(min(abs(chords.x), abs(chords.y)), style.line_width, place.footprint);
  add_paint(style.star * star * inside_of(place.range - radius, place.radial), 0.5);
}

void draw_spokes(Place place, float radius) {
  const float left = saturate((radius - place.range) / max(radius - style.hub_radius, 1e-3));
  const float spoke = from_spokes(place, indicator.courses, style.spoke_spin * indicator.clock);
  add_line(spoke, 1.5 * style.spoke_width * left, place.around,
           between_radii(place, style.hub_radius, radius), bright);
  add_line(place.range - style.hub_radius, 1.6 * style.line_width, place.radial, 1.0, bright);
}

void draw_indicator(Place place) {
  const float edge = from_contour(place);
  const float inside = inside_of(edge, place.radial);
  const float rim = falloff(edge, style.rim_depth);
  const float rune_radius = indicator.radius * (1.0 - indicator.lobe_depth) - style.rune_inset;
  const float within_runes = max(rune_radius - 0.625 * style.rune_size, 0.0);
  const float spin = style.rune_spin * indicator.clock;
  add_shade(mix(0.7, 1.0, rim));
  add_light(style.wash + style.rim_wash * rim, dim);
  draw_runes(place, rune_radius, spin);
  draw_star(place, within_runes, spin);
  draw_spokes(place, within_runes);
  fade_ink(inside);

  const float chase = chase_at(place);
  const float past_gap = edge - style.tick_gap;
  const float on_tick = stripe(past_gap - 0.5 * style.tick_length, style.tick_length, place.radial);
  const float tick = from_spokes(place, indicator.segments, 0.5 / max(indicator.segments, 1.0));
  add_halo(edge, style.halo_width, style.halo * (1.0 + 2.0 * chase));
  add_line(tick, style.tick_width, place.around, on_tick, 0.4 + 0.5 * chase);
  add_line(edge, style.contour, place.radial, 1.0, 0.5 + 0.5 * chase);
}
