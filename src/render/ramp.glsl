// Colour from four evenly spaced stops, such as draw/gradient_stops.hpp fills.
#ifndef CANTRIP_RENDER_RAMP_GLSL
#define CANTRIP_RENDER_RAMP_GLSL

#include "render/math.glsl"

/// `place` is 0 at the first stop, and 3 at the last.
vec3 ramp_color(vec4 stops[4], float place) {
  vec3 color = mix(stops[0].rgb, stops[1].rgb, saturate(place));
  color = mix(color, stops[2].rgb, saturate(place - 1.0));
  return mix(color, stops[3].rgb, saturate(place - 2.0));
}

/// No light at a heat of 0, and then the four colours up to 1. Hotter is also brighter, from a gain
/// of `cold_gain`, and beyond 1 it only brightens.
vec3 heat_glow(vec4 stops[4], float heat, float cold_gain) {
  const float place = 4.0 * heat;
  return ramp_color(stops, place - 1.0) * saturate(place) * (cold_gain + 1.4 * heat * heat);
}

#endif
