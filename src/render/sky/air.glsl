// The frame's OpenSky, and the transmittance table. Define SKY_BINDING first: they take that
// binding and the next. The table is laid out as in Bruneton and Neyret, "Precomputed Atmospheric
// Scattering" (2008), with altitude down it, and the length of the ray to space across.
#ifndef CANTRIP_RENDER_SKY_AIR_GLSL
#define CANTRIP_RENDER_SKY_AIR_GLSL

#include "draw/open_sky.shared.h"
#include "render/math.glsl"
#include "render/sky/sky_tables.shared.h"
#include "render/view.glsl"

layout(binding = SKY_BINDING) uniform SkyBlock {
  OpenSky sky;
};
layout(binding = SKY_BINDING + 1) uniform sampler2D transmittance_table;

const float kilometres_per_metre = 0.001;

/// A table's first and last texels stand for 0 and 1.
vec2 table_uv(vec2 place, uvec2 size) {
  return (place * vec2(size - 1U) + 0.5) / vec2(size);
}

float signed_root(float value) {
  return sign(value) * sqrt(abs(value));
}

/// How far a local offset goes toward its world's east and south.
vec2 along_map(vec3 offset) {
  return vec2(dot(offset.xz, sky.map_east), dot(offset.xz, vec2(-sky.map_east.y, sky.map_east.x)));
}

/// A local position, as a place on that world's map in kilometres.
vec2 on_map(vec3 position) {
  return sky.map_place + along_map(position) * kilometres_per_metre;
}

/// What `transmittance_to_space` gives, from within the air.
vec3 transmittance_from(float altitude, float rise) {
  altitude = min(altitude, sky.air.thickness);
  const float top_horizon = sqrt(horizon_squared(sky.air, sky.air.thickness));
  const float horizon = sqrt(horizon_squared(sky.air, altitude));
  const float shortest = sky.air.thickness - altitude;
  const float range = span_below(sky.air, sky.air.thickness, altitude, rise).y;
  const vec2 place =
      vec2((range - shortest) / (horizon + top_horizon - shortest), horizon / top_horizon);
  return textureLod(transmittance_table, table_uv(place, transmittance_table_size), 0.0).rgb;
}

/// The same from any altitude.
vec3 transmittance_beyond(float altitude, float rise) {
  const float entry = span_below(sky.air, sky.air.thickness, altitude, rise).x;
  const float inside = altitude_along(sky.air, altitude, rise, entry);
  return transmittance_from(
      inside, ((sky.air.radius + altitude) * rise + entry) / (sky.air.radius + inside));
}

/// The share of a sun's light that reaches a point in the air, with the planet's shadow.
vec3 sunlight_at(float altitude, float rise, float angular_radius) {
  return transmittance_from(altitude, rise) *
         share_risen(rise, horizon_rise(sky.air, altitude), angular_radius);
}

/// The sun's light or the moon's, at a local position. So a peak is still lit after sunset.
vec3 key_light_at(vec3 position) {
  const vec3 offset = position * kilometres_per_metre;
  const float range = length(offset);
  const float altitude =
      altitude_along(sky.air, sky.altitude, dot(offset, sky.up) / max(range, 1e-9), range);
  const vec3 up = normalize(sky.up * (sky.air.radius + sky.altitude) + offset);
  const float rise = dot(up, view.sun_direction);
  const bool by_moon = sky.moon_is_key != 0U;
  const float radius = by_moon ? sky.moon.radius : sky.sun.radius;
  return (by_moon ? sky.moon.on_surfaces : sky.sun.on_surfaces) *
         transmittance_beyond(altitude, rise) *
         share_risen(rise, horizon_rise(sky.air, altitude), radius);
}

/// Rods see no colour, and most of all blue and green. The picture shows that as a cool grey.
vec3 as_seen_by_night(vec3 light) {
  const vec3 rods = vec3(0.66, 0.91, 1.58) * dot(light, vec3(0.16, 0.58, 0.26));
  return mix(light, rods, sky.night_vision);
}

#endif
