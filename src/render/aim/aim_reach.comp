#version 460
// The rings round the caster at an ability's greatest and least range. +Y is toward the target.

#include "render/aim/on_ground.glsl"

layout(binding = 6) uniform StyleBlock {
  ReachStyle style;
};

float dashes_at(Place place, float radius, float spacing) {
  const float count = max(round(tau * radius / spacing), 8.0);
  const float creep = indicator.clock * style.dash_speed / max(tau * radius, 1e-3);
  const float width = style.dash_share * tau * place.range / count;
  return stripe(from_spokes(place, count, creep), width, place.around);
}

void draw_range(Place place) {
  const float beyond = place.range - indicator.range;
  const float aside = place.turns * tau * indicator.range / style.focus_length;
  const float aimed_at = exp(-aside * aside);
  const float focus = style.focus * aimed_at;
  const float wash = inside_of(beyond, place.radial) * falloff(beyond, style.wash_depth);
  add_light(style.wash * wash * mix(0.15, 1.0, aimed_at), dim);

  // From afar the ring would be thinner than a pixel, and would fade away.
  const float width = max(style.width, 0.8 * place.radial) * (1.0 + focus);
  const float dash = dashes_at(place, indicator.range, style.dash_spacing);
  add_line(beyond, width, place.radial, dash, mix(0.42, 0.75, saturate(focus)));
}

void draw_minimum(Place place) {
  const float beyond = place.range - indicator.min_range;
  const float barred = indicator.refused * inside_of(beyond, place.radial);
  const vec2 slant = vec2(sqrt(0.5));
  const float hatch = stripe(from_repeat(dot(place.point, slant), style.hatch_spacing),
                             0.3 * style.hatch_spacing, footprint_along(place.per_pixel, slant));
  add_shade(0.4 * barred);
  add_light(barred * style.hatch * (0.3 + 2.0 * hatch) * (0.15 + falloff(beyond, 0.8)), dim);

  const float dash = dashes_at(place, indicator.min_range, 0.3 * style.dash_spacing);
  add_line(beyond, style.near_width * (1.0 + indicator.refused), place.radial,
           mix(0.6 * dash, 1.0, indicator.refused), mix(0.3, 0.5, indicator.refused));
}

void draw_indicator(Place place) {
  draw_range(place);
  if (indicator.min_range > 0.0) {
    draw_minimum(place);
  }
}
