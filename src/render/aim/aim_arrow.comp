#version 460
// The arrow of a line cast. The pattern's origin is at the caster's feet.

#include "render/aim/figures.glsl"
#include "render/aim/on_ground.glsl"
#include "render/cells.glsl"

layout(binding = 6) uniform StyleBlock {
  ArrowStyle style;
};

/// Metres from the caster.
struct Arrow {
  float tail;
  float barbs;
  float tip;
  float head_scale;  ///< Less than 1 on an arrow that is too short for its head.
};

Arrow lay_out_arrow() {
  const float reach = indicator.to_target * indicator.reveal;
  const float squeeze = saturate(0.6 * reach / max(style.start_gap + style.tip_gap, 1e-3));
  const float tail = style.start_gap * squeeze;
  const float tip = reach - style.tip_gap * squeeze;
  const float head_scale = saturate(0.6 * (tip - tail) / max(style.head_length, 1e-3));
  return Arrow(tail, tip - style.head_length * head_scale, tip, head_scale);
}

float from_arrow(Arrow arrow, vec2 point) {
  const vec2 head_size = vec2(style.head_width, style.head_length) * arrow.head_scale;
  const float head = from_arrowhead(point - vec2(0.0, arrow.barbs), head_size, style.barb);

  // The shaft runs well into the head, so that no seam is left inside.
  const float neck = mix(arrow.barbs, arrow.tip, 0.55);
  const float widened = saturate((point.y - arrow.tail) / max(arrow.barbs - arrow.tail, 1e-3));
  const float width = style.shaft_width * arrow.head_scale * mix(style.tail_share, 1.0, widened);
  const vec2 half_size = 0.5 * vec2(max(width - 2.0 * style.rounding, 0.0), neck - arrow.tail);
  const float shaft = from_box(point - vec2(0.0, arrow.tail + half_size.y), half_size, 0.0);
  return min(head, shaft) - style.rounding;
}

void draw_fill(Place place, Arrow arrow, float edge) {
  const vec2 drifted = place.point - vec2(0.0, style.frost_drift * indicator.clock);
  const float frost = mix(1.0, 2.0 * fractal_noise(drifted / style.frost_size, 2), style.frost);
  const float in_head = smoothstep(arrow.barbs, arrow.tip + 1e-3, place.point.y);
  const float wash = 0.55 + 2.2 * falloff(edge, style.wash_depth) + 2.5 * in_head;
  add_shade(1.0);
  add_light(style.wash * wash * max(frost, 0.0), dim);

  const Cell plate = cell_at(place.point / style.plate_size);
  const float glint = 0.5 + 0.5 * sin(tau * (plate.rolls.x + 0.35 * indicator.clock));
  const float seam = stripe(plate.edge * style.plate_size, style.plate_seam, place.footprint);
  add_light(style.plates * (0.5 * seam + 0.45 * glint * plate.rolls.y), 0.25);

  const vec2 run = place.point - vec2(0.0, style.chevron_speed * indicator.clock);
  const vec2 rise = vec2(sign(place.point.x) * style.chevron_skew, 1.0);
  const float chevron = chevrons_at(run, style.chevron_skew, style.chevron_spacing,
                                    style.chevron_width, footprint_along(place.per_pixel, rise));
  const float clear_of_outline = saturate(-edge / (1.5 * style.outline + 1e-3) - 0.7);
  add_paint(style.chevrons * chevron * clear_of_outline, 0.55);
}

void draw_arrow(Place place) {
  const Arrow arrow = lay_out_arrow();
  const float edge = from_arrow(arrow, place.point);
  const vec2 slope = vec2(from_arrow(arrow, place.point + place.per_pixel[0]),
                          from_arrow(arrow, place.point + place.per_pixel[1])) -
                     edge;
  const float footprint = max(length(slope), 0.5 * place.footprint);
  const float inside = inside_of(edge, footprint);
  const float flare =
      4.0 * style.sweep_flare * (1.0 - indicator.reveal) * falloff(place.point.y - arrow.tip, 1.0);

  draw_fill(place, arrow, edge);
  add_light(flare, bright);
  fade_ink(inside);
  add_halo(edge, style.halo_width, (1.0 - inside) * (style.halo + flare));
  const float toward_tip = saturate(place.point.y / max(arrow.tip, 1e-3));
  add_line(edge, style.outline, footprint, 1.0, mix(0.5, 0.95, toward_tip * toward_tip));

  const float fade_length = min(style.tail_fade, 0.5 * (arrow.tip - arrow.tail)) + 1e-3;
  fade_ink(smoothstep(0.0, fade_length, place.point.y - arrow.tail + 2.0 * style.rounding));
}

/// It is heaviest where the arrow leaves it.
void draw_feet_ring(Place place) {
  const float ahead = falloff(place.turns, 0.12);
  add_line(place.range - style.feet_radius, style.feet_width * (0.7 + 2.0 * ahead), place.radial,
           1.0, mix(body, 0.8, ahead));
}

/// An arc round the caster through the point of impact, to either side of the rosette.
void draw_cap(Place place, float shown) {
  const float aside = abs(place.turns) * tau * indicator.to_target - 1.25 * style.rosette_radius;
  const float left = saturate(1.0 - aside / max(style.cap_length * shown, 1e-3));
  add_line(place.range - indicator.to_target, style.cap_width * left, place.radial,
           shown * inside_of(-aside, place.around), mix(body, 0.8, left));
}

/// A frost flower: each arm has two pairs of barbs, and a polygon joins their roots.
void draw_rosette(Place place, float shown) {
  const float radius = style.rosette_radius * shown;
  const float sector = 1.0 / float(style.rosette_arms);
  const float angle =
      tau * abs(from_repeat(place.turns - style.rosette_spin * indicator.clock, sector));
  const vec2 point = place.range * vec2(sin(angle), cos(angle));
  const float arm = from_segment(point, vec2(0.0, 0.3) * radius, vec2(0.0, radius));
  const float barbs = min(from_segment(point, vec2(0.0, 0.48) * radius, vec2(0.22, 0.68) * radius),
                          from_segment(point, vec2(0.0, 0.74) * radius, vec2(0.13, 0.87) * radius));
  const float half_sector = 0.5 * tau * sector;
  const float polygon = place.range * cos(angle - half_sector) - 0.3 * radius * cos(half_sector);
  const float pool = falloff(place.range, 0.45 * radius + 1e-4);
  add_shade(3.0 * pool * shown);
  add_light(3.0 * pool * shown, dim);
  add_line(min(barbs, abs(polygon)), 0.75 * style.rosette_width, place.footprint, shown, 0.55);
  add_line(arm, style.rosette_width, place.footprint, shown, 0.8);
  add_shape(place.range - 0.1 * radius, place.radial, shown, hot);
}

void draw_indicator(Place place) {
  const float arrived = smoothstep(0.7, 1.0, indicator.reveal);
  draw_arrow(place);
  draw_feet_ring(place);
  draw_cap(place, arrived);
  draw_rosette(seen_from(place, vec2(0.0, indicator.to_target)), arrived);
}
