// A generated alphabet. Like a futhark's, each letter is a stave with a few straight twigs, between
// points of a lattice three wide and five high.
#ifndef CANTRIP_LAYERS_PORTAL_RUNES_GLSL
#define CANTRIP_LAYERS_PORTAL_RUNES_GLSL

#include "layers/portal/gpu/crossing.glsl"

const float letter_half_width = 0.29;

/// The way to a point from the nearest part of a stroke, if that is shorter than `best`.
vec2 nearer_stroke(vec2 best, vec2 point, vec2 from, vec2 to) {
  const vec2 stroke = to - from;
  const vec2 way =
      point - from - stroke * saturate(dot(point - from, stroke) / dot(stroke, stroke));
  return dot(way, way) < dot(best, best) ? way : best;
}

/// The way to a point from the nearest line of a letter that is 1 high, about the origin.
vec2 way_from_letter(vec2 point, uint key) {
  const vec4 form = cell_rolls(vec2(key & 0xFFFFU, 0.0));
  const vec4 joints = floor(cell_rolls(vec2(key & 0xFFFFU, 1.0)) * vec4(2.0, 2.0, 3.0, 2.0));
  const bool is_mirrored = form.x < 0.45;
  const bool has_stave = !is_mirrored || form.y < 0.7;
  const float stave = is_mirrored ? 0.0 : -letter_half_width;
  point.x = is_mirrored ? abs(point.x) : (form.y < 0.7 ? point.x : -point.x);
  point.y = form.z < 0.5 ? point.y : -point.y;

  const vec2 root = vec2(stave, 0.5 - 0.25 * joints.x);
  const vec2 elbow = vec2(letter_half_width, root.y - 0.25);
  const vec2 knee = vec2(stave, elbow.y - 0.25);
  const vec2 toe = vec2(letter_half_width, joints.w > 0.0 ? -0.5 : knee.y - 0.25);
  const bool is_forked = has_stave && form.w < 0.35;

  vec2 way = nearer_stroke(vec2(9.0), point, root,
                           is_forked ? elbow + vec2(0.0, 0.25 + 0.25 * joints.x) : elbow);
  if (has_stave) {
    way = nearer_stroke(way, point, vec2(stave, -0.5), vec2(stave, 0.5));
  }
  if (!is_forked && (joints.y > 0.0 || !has_stave)) {
    way = nearer_stroke(way, point, elbow, knee);
  }
  if (joints.z > 0.0 || is_forked || !has_stave) {
    way = nearer_stroke(way, point, knee, toe);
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
  const uint key = hash(band.seed, uint(mod(letter + 0.5, band.count)));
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
