// A generated alphabet. Like a futhark's, each letter is a stave with a few straight twigs.
#ifndef CANTRIP_LAYERS_PORTAL_RUNES_GLSL
#define CANTRIP_LAYERS_PORTAL_RUNES_GLSL

#include "layers/portal/gpu/crossing.glsl"

const float letter_half_width = 0.29;
const uint alphabet_size = 36U;

/// It shares no factor with that, so a band uses every letter before it repeats one.
const uint alphabet_stride = 17U;

/// The way to a point from the nearest part of a stroke, if that is shorter than `best`.
vec2 nearer_stroke(vec2 best, vec2 point, vec2 from, vec2 to) {
  const vec2 way = way_from_segment(point, from, to);
  return dot(way, way) < dot(best, best) ? way : best;
}

/// The way to a point from the nearest line of a letter that is 1 high, about the origin. The
/// digits of `letter`, which is below `alphabet_size`, choose its strokes.
vec2 way_from_letter(vec2 point, uint letter) {
  const uint frame = letter % 3U;
  const uint head = (letter / 3U) % 4U;
  const uint foot = (letter / 12U) % 3U;
  const float stave = frame == 0U ? 0.0 : -letter_half_width;
  const float side = letter_half_width;
  point.x = frame == 0U ? abs(point.x) : point.x;
  point *= frame == 2U ? vec2(1.0, -1.0) : vec2(1.0);

  vec2 way = nearer_stroke(vec2(9.0), point, vec2(stave, -0.5), vec2(stave, 0.5));
  // The head is an arrow, a fork, a loop, or a twig with an upright.
  const vec2 root = vec2(stave, head == 1U ? 0.1 : (head == 3U ? -0.05 : 0.5));
  const vec2 elbow = vec2(side, head == 1U ? 0.45 : 0.22);
  way = nearer_stroke(way, point, root, elbow);
  if (head >= 2U) {
    way = nearer_stroke(way, point, elbow, head == 2U ? vec2(stave, -0.06) : vec2(side, 0.5));
  }
  // The foot is bare, or a leg, or a bar.
  if (foot > 0U) {
    way = nearer_stroke(way, point, vec2(stave, foot == 1U ? -0.1 : -0.4),
                        vec2(side, foot == 1U ? -0.5 : -0.15));
  }
  return way;
}

/// The light of a band, as a multiple of its colour.
float rune_light(Opening opening, RuneBand band, Crossing crossing) {
  const float angle = atan(crossing.point.x, crossing.point.y + 1e-12);
  const float across = outline_distance(opening, crossing.point) - band.inset;
  const float pitch = tau / band.count;
  const float letter = round(angle / pitch);
  const vec2 outward = unit_or_zero(crossing.point);
  const vec2 onward = vec2(outward.y, -outward.x);

  const float written = band.written * (1.0 + rune_flare_length);
  const float since = written - (1.0 - abs(letter) * pitch / pi);
  const float flare = 1.0 - smoothstep(0.0, rune_flare_length, since);
  const float pulse = pow(0.5 + 0.5 * cos(letter * pitch - band.pulsed), 6.0);
  const float lit = smoothstep(0.0, 0.03, since) * (0.7 + 0.9 * pulse + 4.0 * flare);

  const float cell_width = pitch * length(crossing.point);
  const vec2 in_cell = vec2((angle / pitch - letter) * cell_width, across);
  const uint key =
      (band.first_letter % alphabet_size + alphabet_stride * uint(mod(letter + 0.5, band.count))) %
      alphabet_size;
  const vec2 way = way_from_letter(in_cell / band.size, key) * band.size;
  const vec2 direction = unit_or_zero(way);
  const float blur = footprint(crossing, onward * direction.x + outward * direction.y);
  const float line = on_line(length(way), 0.5 * band.stroke * band.size, blur);
  const float glow = (1.0 - smoothstep(0.0, 0.32 * band.size, length(way))) *
                     (1.0 - smoothstep(0.35, 0.5, abs(in_cell.x) / cell_width));

  const float ruled = smoothstep(0.0, 0.05, written - (1.0 - abs(angle) / pi));
  const float rule = on_line(abs(across) - 0.78 * band.size, 0.3 * band.stroke * band.size,
                             footprint(crossing, outward));
  return lit * (line + band.glow * glow * glow) + ruled * band.rules * rule;
}

#endif
