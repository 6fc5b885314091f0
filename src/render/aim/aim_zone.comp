#version 460
// The footprint of a far cast: a heavy band at its edge, and a light pattern inside.

#include "render/aim/on_ground.glsl"

layout(binding = 6) uniform StyleBlock {
  ZoneStyle style;
};

/// Where warped noise crosses its middle value.
float filaments_at(Place place) {
  const float drift = 0.3 * style.flow * indicator.clock;
  const vec2 point = place.point / style.filament_size;
  const vec2 warp = value_noise_and_slope(0.7 * point + drift).yz;
  const vec3 noise =
      value_noise_and_slope(next_octave * point * 0.5 + style.filament_warp * 0.5 * warp - drift);
  const float metres = (noise.x - 0.5) * style.filament_size / max(length(noise.yz), 0.3);
  const float strength = smoothstep(0.1, 0.9, length(warp));
  return strength * (stripe(metres, style.filament_width, place.footprint) +
                     0.3 * falloff(metres, 2.0 * style.filament_width + 1e-4));
}

float sweep_at(Place place) {
  const float head = style.sweep_spin * indicator.clock;
  const float way = style.sweep_spin < 0.0 ? -1.0 : 1.0;
  const float behind = fract(way * (head - place.turns)) * tau * place.range;
  return style.sweep * comet(way * place.turns, way * head, style.sweep_tail) *
         saturate(behind / (place.around + 0.04));
}

void draw_interior(Place place, float inner, float sweep) {
  const float from_rim = inner - place.range;
  const float share = saturate(place.range / max(inner, 1e-3));
  const float rim = falloff(from_rim, style.rim_depth);
  add_shade(mix(0.5, 1.0, rim));
  add_light(style.wash + style.rim_wash * rim + 1.6 * sweep * share, dim);
  add_light(
      0.5 * style.filaments * filaments_at(place) * (0.1 + share * share) * (1.0 + 2.0 * sweep),
      0.2);

  const float travelled = place.range - style.contour_speed * indicator.clock;
  const float contour =
      stripe(from_repeat(travelled, style.contour_spacing), style.contour_width, place.radial);
  const float wake = pow(fract(travelled / style.contour_spacing), 6.0);
  add_light(style.contours * share * contour, body);
  add_light(style.contours * share * wake, dim);
}

void draw_ticks(Place place, float inner) {
  const float count = float(style.ticks);
  const float spin = style.tick_spin * indicator.clock;
  const float index = mod(round((place.turns - spin) * count), count);
  const bool is_major = mod(index + 0.5, float(style.major_every)) < 1.0;
  const float size = is_major ? 2.0 : 1.0;
  const float left = saturate(1.0 - (inner - place.range) / max(size * style.tick_length, 1e-4));
  const float width = size * style.tick_width * (is_major ? 1.6 * left : step(1e-3, left));
  add_paint(stripe(from_spokes(place, count, spin), width, place.around), is_major ? bright : body);

  const float brackets = float(style.brackets);
  const float arc = stripe(from_spokes(place, brackets, style.bracket_spin * indicator.clock),
                           style.bracket_span * tau * place.range / brackets, place.around);
  add_line(place.range - inner + style.bracket_inset, style.bracket_width * mix(0.2, 1.0, arc),
           place.radial, 1.0, mix(0.25, 0.5, arc));
}

/// A ring and four tapering arms. The longest points the way of the cast.
void draw_reticle(Place place, float inner) {
  const float swell = 1.0 + style.pulse * sin(tau * style.pulse_rate * indicator.clock);
  const float fit = min(0.5 * inner, 1.0);
  const float radius = style.reticle_radius * swell * fit;
  add_line(place.range - radius, style.reticle_width, place.radial, 1.0, bright);
  add_shape(place.range - 0.22 * radius, place.radial, 1.0, hot);

  const vec2 folded = abs(place.point);
  const bool is_lengthwise = folded.y > folded.x;
  const float arm =
      style.arm_length * fit * (is_lengthwise && place.point.y > 0.0 ? style.downrange : 1.0);
  const float out_along = (max(folded.x, folded.y) - 1.4 * radius) / max(arm, 1e-4);
  const float taper = saturate(min(1.0 - out_along, 6.0 * out_along));
  add_line(min(folded.x, folded.y), style.arm_width * taper, place.around, 1.0, 0.75);
}

void draw_boundary(Place place, float inner, float outer, float sweep) {
  const float beyond = place.range - outer;
  const float outside = 1.0 - inside_of(beyond, place.radial);
  add_shade(outside * within(beyond, 3.0 * casing + place.radial, 2.0 * casing));
  add_halo(beyond, style.halo_width, outside * style.halo);

  const vec2 on_rim = place.point * outer / (max(place.range, 1e-3) * style.shimmer_size);
  const float noise = value_noise(vec3(on_rim, 2.0 * style.flow * indicator.clock));
  const float across = saturate((place.range - inner) / style.boundary);
  const float lit = mix(1.0, noise, style.shimmer) * (0.25 + 0.75 * across * across) + 0.6 * sweep;
  const float on_inner_lip = inside_of(place.range - inner - 0.08 * style.boundary, place.radial);
  const float on_lip = inside_of(-beyond - style.lip * style.boundary, place.radial);
  const float band_tone = mix(mix(0.2, bright, saturate(lit)), 0.55, on_inner_lip);
  add_paint(between_radii(place, inner, outer), mix(band_tone, 0.92, on_lip));
}

void draw_indicator(Place place) {
  const float outer = indicator.radius + style.boundary * style.boundary_bias;
  const float inner = max(outer - style.boundary, 0.0);
  const float sweep = sweep_at(place);
  draw_interior(place, inner, sweep);
  draw_ticks(place, inner);
  draw_reticle(place, inner);
  fade_ink(inside_of(place.range - inner - place.radial, place.radial));
  draw_boundary(place, inner, outer, sweep);
}
