#version 460
// The ground that a gate will take: a slot across its opening, and a pad under each jamb.

#include "render/aim/figures.glsl"
#include "render/aim/on_ground.glsl"

layout(binding = 6) uniform StyleBlock {
  GateStyle style;
};

/// The size of a pixel across whichever side of a box is nearer.
float footprint_on_box(Place place, vec2 point, vec2 half_size) {
  const vec2 beyond = abs(point) - half_size;
  return footprint_along(place.per_pixel, beyond.x > beyond.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0));
}

/// A carpet of light through the opening, with chevrons along it.
void draw_approach(Place place, float half_width) {
  const float from_slot = abs(place.point.y) - 0.5 * style.slot_depth;
  const float near = saturate(1.0 - from_slot / style.approach);
  const float carpet = within(abs(place.point.x), half_width, 0.1 + 0.3 * max(from_slot, 0.0));
  add_shade(carpet * near);
  add_light(style.spill * carpet * near * near * near, dim);

  const float skew = 0.7;
  const vec2 rise = vec2(sign(place.point.x) * skew, 1.0);
  const float phase = dot(place.point, rise) - style.chevron_speed * indicator.clock;
  const float lane = stripe(place.point.x, min(style.chevron_span, 1.6 * half_width),
                            footprint_along(place.per_pixel, vec2(1.0, 0.0)));
  const float strength = lane * smoothstep(0.0, 0.8, near) * smoothstep(0.0, 0.3, from_slot);
  add_line(from_repeat(phase, style.chevron_spacing), style.chevron_width,
           footprint_along(place.per_pixel, rise), style.chevrons * strength, 0.5);
}

void draw_slot(Place place, float half_width) {
  const vec2 half_size = vec2(half_width, 0.5 * style.slot_depth);
  const float edge = from_box(place.point, half_size, style.rounding);
  const float footprint = footprint_on_box(place, place.point, half_size);
  const float inside = inside_of(edge, footprint);
  add_shade(inside);
  add_light(inside * style.wash * (0.8 + 2.0 * falloff(edge, 0.1)), dim);
  add_line(edge, style.outline, footprint, 1.0, bright);
}

void draw_pads(Place place, float half_width) {
  const vec2 half_size = 0.5 * vec2(style.pad_width, style.pad_depth);
  const vec2 point = vec2(abs(place.point.x) - half_width - half_size.x, place.point.y);
  const float edge = from_box(point, half_size, style.rounding);
  const float footprint = footprint_on_box(place, point, half_size);
  const float inside = inside_of(edge, footprint);
  add_shade(inside);
  add_light(inside * 1.5 * style.wash + 1.5 * falloff(edge, 0.12), dim);

  const vec2 slant = vec2(sqrt(0.5));
  const float hatch = stripe(from_repeat(dot(point, slant), style.hatch_spacing),
                             0.4 * style.hatch_spacing, place.footprint);
  add_paint(inside * style.hatch * hatch, body);
  add_line(edge + 0.5 * style.pad_outline, style.pad_outline, footprint, 1.0, 0.8);
}

void draw_indicator(Place place) {
  const float half_width = 0.5 * indicator.width * indicator.reveal;
  draw_approach(place, half_width);
  draw_slot(place, half_width);
  draw_pads(place, half_width);
}
