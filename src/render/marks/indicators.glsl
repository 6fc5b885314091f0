// Marks that help to aim. They are distance fields in metres, so a band is as thick at any radius.
#ifndef CANTRIP_RENDER_MARKS_INDICATORS_GLSL
#define CANTRIP_RENDER_MARKS_INDICATORS_GLSL

#include "render/marks/paint.glsl"

/// The distance along the circle to the nearest of `count` evenly spaced spokes.
float from_spoke(Spot spot, float count, float turns) {
  const float place = (atan(spot.point.x, spot.point.y + 1e-9) / tau + turns) * count;
  return abs(fract(place + 0.5) - 0.5) * tau * spot.range / count;
}

/// A dashed ring at the limit of a cast's range.
Paint paint_reach(Mark mark, Spot spot) {
  const float radius = mark.radius * mark.spread;
  const float dashes = max(round(tau * mark.radius / 1.2), 8.0);
  const float dash =
      line_coverage(from_spoke(spot, dashes, 0.002 * mark.phase), 0.36, spot.footprint);
  const float line = line_coverage(spot.range - radius, 0.5 * mark.width, spot.footprint) * dash;
  return Paint(line, 1.0, mark.glow[2].rgb * line, vec2(0.0));
}

/// A ring and four tapering arms. The longest points the way of the cast.
float reticle(Spot spot, float size) {
  const vec2 folded = abs(spot.point);
  const bool is_lengthwise = folded.y > folded.x;
  const float along = max(folded.x, folded.y);
  const float arm = size * (is_lengthwise && spot.point.y > 0.0 ? 3.4 : 2.0);
  const float taper = saturate((arm - along) / (arm - 1.25 * size)) * step(1.25 * size, along);
  const float arms = line_coverage(min(folded.x, folded.y), 0.14 * size * taper, spot.footprint);
  return arms + line_coverage(spot.range - 0.8 * size, 0.05 * size, spot.footprint) +
         line_coverage(spot.range, 0.16 * size, spot.footprint);
}

/// The footprint of a far cast: a heavy band at its edge, and a light wash inside.
Paint paint_zone(Mark mark, Spot spot) {
  const float outer = mark.radius * mark.spread + mark.width * mark.bias;
  const float inner = outer - mark.width;
  const float inside = saturate((inner - spot.range) / spot.footprint + 0.5);
  const float band = saturate((outer - spot.range) / spot.footprint + 0.5) - inside;
  const float share = saturate(spot.range / max(inner, 1e-3));

  const float lip =
      line_coverage(spot.range - outer + 0.1 * mark.width, 0.1 * mark.width, spot.footprint);
  const float flow = value_noise(spot.outward * 2.5 + vec2(mark.phase, 0.0));
  const float across = saturate((spot.range - inner) / max(mark.width, 1e-4));
  vec3 glow = mix(mark.glow[1].rgb, mark.glow[2].rgb, across * (0.5 + 0.5 * flow)) * band;
  glow = mix(glow, mark.glow[3].rgb, lip);

  const float tick_room = saturate(1.0 - (inner - spot.range) / (0.9 * mark.width + 1e-4));
  const float ticks =
      line_coverage(from_spoke(spot, 24.0, 0.01 * mark.phase), 0.07 * tick_room, spot.footprint);
  const float hairline =
      line_coverage(spot.range - inner + 1.3 * mark.width, 0.008, spot.footprint);
  const float contour = fract(share * 2.0 - mark.phase);
  const float ripples = pow(contour, 10.0) * (1.0 - smoothstep(0.96, 1.0, contour)) * share;
  const float veins = abs(fractal_noise(spot.point * 0.7 + 0.15 * mark.phase, 3) - 0.5);
  const float filaments = exp(-veins * 45.0) * share * share;
  const float wash = 0.12 + pow(share, 5.0) + 0.9 * ripples + 0.7 * filaments;
  const float marks =
      saturate(ticks + 0.6 * hairline + reticle(spot, min(0.36, 0.2 * mark.radius)));
  glow += inside * (mark.glow[0].rgb * wash + mark.glow[2].rgb * marks);

  // The dark underlay keeps the glow readable on a pale floor.
  const float underlay = within(spot.range, outer + 0.4 * mark.width, 0.4 * mark.width);
  return Paint(underlay * mix(0.45, 1.0, max(pow(share, 6.0), marks)), 1.0, glow, vec2(0.0));
}

#endif
