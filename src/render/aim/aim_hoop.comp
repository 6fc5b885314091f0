#version 460
// The ghost of a ring. Its sheet tips up from the sigil, so the pattern itself stays still.

#include "render/aim/figures.glsl"
#include "render/aim/in_air.glsl"

layout(binding = 8) uniform StyleBlock {
  RingStyle style;
};

#include "render/aim/lobes.glsl"

void draw_opening(Place place, float edge) {
  const float inside = inside_of(edge, place.radial);
  const float rim = falloff(edge, style.ghost_rim);
  const float share = saturate(place.range / max(indicator.radius, 1e-3));
  const float wound = place.turns + style.swirl_twist * share - style.swirl_spin * indicator.clock;
  const float arms = pow(0.5 + 0.5 * cos(tau * wound * float(style.swirl_arms)) + 1e-6, 6.0);
  add_shade(inside * (0.2 + 0.5 * rim));
  add_light(inside * (style.ghost_wash * (0.06 + 1.6 * rim) + style.swirl * arms * pow(share, 3.0)),
            dim);
}

void draw_segments(Place place, float edge, float chase) {
  const float count = max(indicator.segments, 1.0);
  const float inside = stripe(edge - 0.5 * style.ghost_band, style.ghost_band, place.radial);
  const float roll = cell_rolls(vec2(mod(round(place.turns * count), count), 3.0)).x;
  const float joint = from_spokes(place, count, 0.5 / count);
  add_shade(inside);
  add_light(inside * style.segment_wash * (0.5 + 0.9 * roll + 3.0 * chase), dim);
  add_paint(inside * stripe(joint, style.joint_width, place.around), 0.45);
  add_line(edge - style.ghost_band, 0.5 * style.ghost_line, place.radial, 1.0, 0.45 + 0.3 * chase);
}

void draw_indicator(Place place) {
  const float edge = from_contour(place);
  const float chase = chase_at(place);
  draw_opening(place, edge);
  draw_segments(place, edge, chase);
  add_light((0.3 + 0.5 * chase) * falloff(edge, 0.07), body);
  add_line(edge, style.ghost_line, place.radial, 1.0, 0.8 + 0.2 * chase);

  // A ring with no lobes has one stud, at its crown.
  const vec2 on_stud = vec2(from_spokes(place, indicator.lobes, 0.0), edge - style.ghost_band);
  add_shape(from_diamond(on_stud, style.stud_size), place.footprint, 1.0, 0.85);
}

void draw_far_face(Place place) {
  const float edge = from_contour(place);
  add_line(edge, 0.5 * style.ghost_line, place.radial, 0.8, body);
  add_line(edge - style.ghost_band, 0.4 * style.ghost_line, place.radial, 0.5, 0.2);
}
