// What the styles of mark have in common.
#ifndef CANTRIP_RENDER_MARKS_PAINT_GLSL
#define CANTRIP_RENDER_MARKS_PAINT_GLSL

#include "draw/mark.shared.h"
#include "render/noise.glsl"

layout(constant_id = 1) const int detail = 2;

/// A place in a mark's pattern.
struct Spot {
  vec2 point;       ///< In metres, with +Y along the heading.
  vec2 seeded;      ///< The same, moved by the mark's seed, for noise.
  float range;      ///< From the centre.
  vec2 outward;     ///< The direction from the centre.
  float footprint;  ///< The size of a pixel here, in metres.
};

/// What a mark does to the surface at a spot.
struct Paint {
  float stain;  ///< How much of the mark's stain covers it.
  float shade;  ///< Multiplies the stain's colour.
  vec3 glow;
  vec2 tilt;  ///< Of the stained surface, in the pattern's axes.
};

/// No light at 0, and then the mark's four colours up to 1. Hotter is also brighter.
vec3 glow_at(Mark mark, float heat) {
  const float place = heat * 4.0;
  vec3 color = mark.glow[0].rgb * saturate(place);
  color = mix(color, mark.glow[1].rgb, saturate(place - 1.0));
  color = mix(color, mark.glow[2].rgb, saturate(place - 2.0));
  return mix(color, mark.glow[3].rgb, saturate(place - 3.0)) * (0.2 + 1.4 * heat * heat);
}

/// The share of a pixel that a line covers. One thinner than a pixel fades instead of breaking up.
float line_coverage(float from_middle, float half_width, float footprint) {
  const float drawn = max(half_width, 0.5 * footprint);
  return saturate((drawn - abs(from_middle)) / footprint + 0.5) * half_width / drawn;
}

/// 1 well inside `edge`, and 0 beyond it.
float within(float value, float edge, float softness) {
  return 1.0 - smoothstep(edge - softness - 1e-5, edge, value);
}

#endif
