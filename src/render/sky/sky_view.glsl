// The layout of the sky view table. Columns go round from the key light, and crowd toward it. The
// upper half of the rows is sky and the lower half ground, and both crowd toward the horizon.
#ifndef CANTRIP_RENDER_SKY_SKY_VIEW_GLSL
#define CANTRIP_RENDER_SKY_SKY_VIEW_GLSL

#include "render/sky/scatter.glsl"

const uint sky_view_half = sky_view_table_size.y / 2U;

/// Bare ground fades into the horizon over about this angle, as if it went on for ever.
const float horizon_blur = 0.035;

/// Columns are toward the key light's bearing, across that, and up.
mat3 sky_axes() {
  const vec3 across = cross(sky.up, view.sun_direction);
  const vec3 spare = cross(sky.up, abs(sky.up.x) < 0.7 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0));
  const vec3 side = normalize(dot(across, across) > 1e-8 ? across : spare);
  return mat3(cross(side, sky.up), side, sky.up);
}

/// From the zenith.
float horizon_angle() {
  return acos(horizon_rise(sky.air, sky.altitude));
}

vec3 sky_view_direction(ivec2 texel) {
  const float across = 2.0 * float(texel.x) / float(sky_view_table_size.x - 1U) - 1.0;
  const float bearing = pi * across * abs(across);
  const float middle = float(sky_view_half) - 0.5;
  const float away = (abs(float(texel.y) - middle) - 0.5) / float(sky_view_half - 1U);
  const float angle = mix(horizon_angle(), float(texel.y) < middle ? 0.0 : pi, away * away);
  return sky_axes() * vec3(vec2(cos(bearing), sin(bearing)) * sin(angle), cos(angle));
}

/// The v of a direction that is this angle below the horizon.
float sky_view_row(float below, float horizon) {
  const float away = signed_root(below / (below > 0.0 ? pi - horizon : horizon));
  const float rows = away * float(sky_view_half - 1U) + (below > 0.0 ? 0.5 : -0.5);
  return 0.5 + rows / float(sky_view_table_size.y);
}

vec3 read_sky_view(sampler2D table, vec3 direction) {
  const vec3 own = direction * sky_axes();
  const float across = 0.5 + 0.5 * signed_root(atan(own.y, own.x + 1e-12) / pi);
  const float u = table_uv(vec2(across), sky_view_table_size).x;
  const float horizon = horizon_angle();
  const float below = atan(length(own.xy), own.z) - horizon;

  const float blur = horizon_blur * exp(-sky.altitude / sky.air.rayleigh_height) + 1e-4;
  const vec3 seen = textureLod(table, vec2(u, sky_view_row(below, horizon)), 0.0).rgb;
  const vec3 rim = textureLod(table, vec2(u, sky_view_row(0.0, horizon)), 0.0).rgb;
  return mix(seen, rim, below > 0.0 ? exp(-below / blur) : 0.0);
}

#endif
