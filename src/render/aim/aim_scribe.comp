#version 460
// A circle that hangs in the air, with the spark that will cut it.

#include "render/aim/figures.glsl"
#include "render/aim/in_air.glsl"

layout(binding = 8) uniform StyleBlock {
  ScribeStyle style;
};

/// Turns from the crown to the foot, where the spark starts.
const float foot = 0.5;

/// They lean as sparks would that flew off along the tangent.
void draw_dashes(Place place, float edge, float tail) {
  const float reach = style.dash_length * (1.0 + 1.5 * tail);
  const float outward = edge - style.dash_gap;
  const float lean = style.dash_slant * outward / (tau * max(place.range, 1e-3));
  const float dash =
      from_spokes(place, float(style.dashes), style.dash_spin * indicator.clock + lean);
  const float upright = inversesqrt(1.0 + style.dash_slant * style.dash_slant);
  const float left = saturate(1.0 - outward / max(reach, 1e-4)) * inside_of(-outward, place.radial);
  add_line(dash * upright, style.dash_width, place.footprint, sqrt(left), mix(body, 0.8, tail));
}

void draw_markers(Place place, float edge) {
  const vec2 on_rim = vec2(from_spokes(place, 4.0, 0.0), edge + style.guide_inset);
  add_shape(from_diamond(on_rim, 0.65 * style.marker_size), place.footprint, 1.0, bright);
  add_line(from_diamond(place.point, style.marker_size), 1.5 * style.guide_width, place.footprint,
           1.0, bright);
}

void draw_spark(Place place, float edge, float head, float tail) {
  const float angle = tau * head;
  const vec2 offset = place.point - indicator.radius * vec2(sin(angle), cos(angle));
  const vec2 folded = abs(offset);
  const float glint =
      falloff(folded.x, style.spark_size) * falloff(folded.y, 0.12 * style.spark_size) +
      falloff(folded.y, style.spark_size) * falloff(folded.x, 0.12 * style.spark_size);
  add_line(edge, style.tail_width * tail, place.radial, saturate(style.spark),
           mix(bright, hot, tail));
  add_light(2.5 * style.spark * falloff(length(offset), style.spark_size), 0.5);
  add_light(
      3.0 * style.spark * (glint + within(length(offset), style.spark_size, style.spark_size)),
      hot);
}

void draw_indicator(Place place) {
  const float edge = place.range - indicator.radius;
  const float lapped = style.spark_spin * max(indicator.clock - style.draw_time, 0.0);
  const float head = foot + indicator.reveal + lapped;
  const float way = style.spark_spin < 0.0 && indicator.reveal >= 1.0 ? -1.0 : 1.0;
  const float tail = comet(way * place.turns, way * head, min(style.spark_tail, indicator.reveal));

  add_light(style.halo * (0.5 + tail) * falloff(edge, style.halo_width), 0.25);
  add_line(edge + style.guide_inset, style.guide_width, place.radial, 1.0, body);
  add_line(edge, style.line_width, place.radial, 1.0, bright);
  draw_dashes(place, edge, tail);
  draw_markers(place, edge);
  fade_ink(step(fract(place.turns - foot), indicator.reveal));

  const float opened = inside_of(edge, place.radial) * pow(indicator.reveal, 4.0);
  add_shade(opened * style.shadow);
  add_light(opened * style.wash * 1.5 * falloff(edge, style.wash_depth), dim);
  draw_spark(place, edge, head, tail);
}

/// A cut in the air has no thickness.
void draw_far_face(Place place) {}
