// The discs of the sun and the moon, as seen from above the air. `pixel` is an angle.
#ifndef CANTRIP_RENDER_SKY_SUN_AND_MOON_GLSL
#define CANTRIP_RENDER_SKY_SUN_AND_MOON_GLSL

#include "render/noise.glsl"
#include "render/sky/scatter.glsl"

float disc_cover(float angle, float radius, float pixel) {
  return saturate(0.5 + (radius - angle) / pixel);
}

/// The limb is darker and redder, by a power law (Hestroffer and Magnan 1998).
vec3 sun_disc(vec3 direction, float pixel) {
  const float angle = distance(direction, sky.sun.direction);
  const float outward = angle / sky.sun.radius;
  const float cosine = sqrt(max(1.0 - outward * outward, 0.02));
  return sky.sun.disc * pow(vec3(cosine), vec3(0.40, 0.50, 0.65)) *
         disc_cover(angle, sky.sun.radius, pixel);
}

/// What a lens spreads round a disc, as a share of its brightness.
float glare_round(SkyLamp lamp, vec3 direction) {
  const float radii = distance(direction, lamp.direction) / lamp.radius;
  return 1.0 / (1.0 + radii * radii * (1.0 + 0.08 * radii));
}

/// Dark seas among pale highlands, with bright young craters. The face runs from -1 to 1.
float moon_albedo(vec3 normal, float blur) {
  const vec2 face = normal.xy / (0.55 + 0.45 * normal.z);
  const float lowland =
      fractal_noise(face * 2.6 + vec2(7.3, 2.6), 4) + 0.08 * normal.y + 0.14 * normal.z - 0.05;
  const float seas = smoothstep(0.48 - blur, 0.6 + blur, lowland);

  const vec2 cell = floor(face * 3.0);
  const vec4 rolls = cell_rolls(cell + 40.0);
  const float from_crater = distance(face * 3.0 - cell, 0.3 + 0.4 * rolls.xy);
  const float crater = rolls.z * rolls.z * smoothstep(0.3, 0.0, from_crater);
  const float mottle = value_noise(face * 11.0) - 0.5;
  return mix(1.0, 0.42, seas) + (0.5 * crater + 0.2 * mottle) * saturate(1.0 - 4.0 * blur);
}

/// Its light, and how much of the pixel it covers. Dust scatters by the Lommel-Seeliger law, so a
/// full moon is as bright at its edge as in its middle.
vec4 moon_disc(vec3 direction, float pixel) {
  const vec3 toward = sky.moon.direction;
  const vec3 right = normalize(cross(toward, sky.up + vec3(1e-3, 0.0, 2e-3)));
  const mat3 axes = mat3(right, cross(right, toward), -toward);
  const vec2 flat_place = (direction * axes).xy / sky.moon.radius;
  const vec2 place = flat_place / max(length(flat_place), 1.0);
  const vec3 normal = vec3(place, sqrt(max(1.0 - dot(place, place), 0.0)));

  const float lit = max(dot(axes * normal, sky.moon_lit_from), 0.0);
  const float earthshine = 0.006;
  const float shade = 2.0 * lit / (lit + normal.z + 0.15) + earthshine;
  const float cover = disc_cover(distance(direction, toward), sky.moon.radius, pixel);
  return vec4(sky.moon.disc * shade * moon_albedo(normal, 0.4 * pixel / sky.moon.radius), 1.0) *
         cover;
}

#endif
