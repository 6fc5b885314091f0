#version 460
// A path that is being drawn: dots from the caster to its start, a ribbon along it, and a head.
// Until it is dragged there is a brush in place of the ribbon.

#include "render/aim/figures.glsl"
#include "render/aim/on_ground.glsl"

layout(binding = 6) uniform StyleBlock {
  StrokeStyle style;
};
layout(binding = 7) uniform PathBlock {
  StrokePath path;
};

/// The point of a line that is nearest to a pixel.
struct Nearest {
  vec2 offset;   ///< From it to the pixel.
  float metres;  ///< Along the path, from the caster.
};

const Nearest nowhere = Nearest(vec2(1e4), 0.0);

void keep_nearer(inout Nearest best, Nearest other, bool counts) {
  if (counts && dot(other.offset, other.offset) < dot(best.offset, best.offset)) {
    best = other;
  }
}

/// The lead and the ribbon are searched apart, so that where they cross neither cuts the other.
void find_nearest(vec2 point, out Nearest lead, out Nearest ribbon) {
  lead = nowhere;
  ribbon = nowhere;
  vec3 from = path.points[0].xyz;
  for (uint index = 1U; index < path.count; ++index) {
    const vec3 to = path.points[index].xyz;
    const vec3 foot = mix(from, to, nearest_share(point - from.xy, to.xy - from.xy));
    const Nearest here = Nearest(point - foot.xy, foot.z);
    const bool is_lead = 0.5 * (from.z + to.z) < path.lead;
    keep_nearer(lead, here, is_lead);
    keep_nearer(ribbon, here, !is_lead);
    from = to;
  }
}

void draw_lead(Place place, Nearest lead, float brush_radius) {
  const float run = lead.metres - 0.5 * style.flow_speed * indicator.clock;
  const float from_dot = length(vec2(from_repeat(run, style.dot_spacing), length(lead.offset)));
  const float room = min(lead.metres - style.start_gap, path.lead - brush_radius - lead.metres);
  add_line(from_dot, style.dot_size, place.footprint, saturate(room / 0.4), 0.5);
}

float from_head(vec2 point) {
  const vec2 neck = path.points[path.count - 1U].xy;
  const float reach = max(distance(path.tip, neck), 1e-4);
  const vec2 ahead = (path.tip - neck) / reach;
  const vec2 offset = point - neck;
  const float scale = path.head_length / max(style.head_length, 1e-4);
  // The ribbon ends inside the head, so the barbs lie behind its end.
  const float behind = max(path.head_length - reach, 0.0);
  const vec2 on_head = vec2(dot(offset, vec2(ahead.y, -ahead.x)), dot(offset, ahead) + behind);
  return path.head_length > 0.0
             ? from_arrowhead(on_head, vec2(style.head_width * scale, reach + behind), style.barb)
             : 1e4;
}

void draw_ribbon(Place place, Nearest ribbon) {
  const float aside = length(ribbon.offset);
  const float widened = smoothstep(0.0, style.taper, ribbon.metres - path.lead);
  const float shaft = aside - 0.5 * style.width * mix(0.25, 1.0, widened);
  const float head = from_head(place.point) - 0.5 * style.outline;
  const float edge = min(shaft, head);
  const float footprint = shaft < head && aside > 1e-3
                              ? footprint_along(place.per_pixel, ribbon.offset / aside)
                              : place.footprint;
  const float inside = inside_of(edge, footprint);
  const float in_head = saturate(-head / 0.2);
  add_shade(inside);
  ink.light *= 1.0 - inside;
  add_light(inside * style.wash * (0.7 + 2.0 * falloff(edge, 0.1) + 4.0 * in_head), dim);
  add_halo(edge, style.halo_width, (1.0 - inside) * style.halo);

  const vec2 run = vec2(aside, ribbon.metres - style.flow_speed * indicator.clock);
  const float chevron = chevrons_at(run, style.chevron_skew, style.chevron_spacing,
                                    style.chevron_width, 1.5 * place.footprint);
  const float clear = saturate(-shaft / (1.5 * style.outline + 1e-3) - 0.7) * saturate(head / 0.15);
  add_paint(style.chevrons * chevron * clear, 0.55);
  const float toward_tip = saturate((ribbon.metres - path.lead) / max(path.drawn, 1e-3));
  add_line(edge, style.outline, footprint, 1.0, mix(0.5, 0.95, toward_tip * toward_tip));
}

/// Blades that chase each other round the start. They close in on it as the stroke leaves.
void draw_brush(Place place, float radius, float idle) {
  const float pool = falloff(place.range, 0.5 * radius + 1e-4);
  add_shade(4.0 * pool);
  add_light(2.5 * pool * idle, dim);

  const float blades = float(style.brush_blades);
  const float blade = comet(place.turns * blades, style.brush_spin * indicator.clock * blades, 1.0);
  const float width =
      style.brush_width * mix(0.5, 1.0, idle) * sqrt(blade) * within(blade, 1.0, 0.2);
  add_line(place.range - radius, 1.5 * width, place.radial, 1.0, mix(body, hot, blade));

  const float age = fract(style.ripple_rate * indicator.clock);
  add_line(place.range - 1.8 * radius * sqrt(age), 0.03, place.radial,
           style.ripple * idle * (1.0 - age), 0.5);
  add_shape(place.range - style.nib_radius, place.radial, 1.0, 0.9);
}

void draw_indicator(Place place) {
  Nearest lead;
  Nearest ribbon;
  find_nearest(place.point, lead, ribbon);
  const float idle = within(path.drawn, 1.2, 1.2);
  const float brush_radius = indicator.radius * mix(0.55, 1.0, idle);
  draw_lead(place, lead, brush_radius);
  draw_ribbon(place, ribbon);
  draw_brush(seen_from(place, path.start), brush_radius, idle);
}
