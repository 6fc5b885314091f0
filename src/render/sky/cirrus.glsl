// A thin veil of ice, high up, seen from beneath.
#ifndef CANTRIP_RENDER_SKY_CIRRUS_GLSL
#define CANTRIP_RENDER_SKY_CIRRUS_GLSL

#include "render/sky/mist.glsl"

const float cirrus_altitude = 9.0;

/// Noise about 0, which fades out where a pixel is wider than its features.
float wisps(vec2 place, float blur) {
  return (value_noise(place) - 0.5) * saturate(1.5 - 2.0 * blur);
}

/// Patches, combed into curling fibres by the wind. The place and the blur are in kilometres.
float cirrus_cover(vec2 place, float blur, const int octaves) {
  place = rotation_by(0.5) * place - vec2(sky.drift, 0.0);
  const vec2 swirl = vec2(fractal_noise(place * 0.06 + 11.0, 2), fractal_noise(place * 0.08, 2));
  const vec2 bent = place + (swirl - 0.5) * vec2(9.0, 11.0);
  const float patches = fractal_noise(bent * vec2(0.03, 0.075) + 4.0, 3);

  vec2 along = bent * vec2(0.09, 0.5);
  float fibres = 0.0;
  float weight = 0.5;
  float scale = 0.5;
  for (int octave = 0; octave < octaves; ++octave) {
    fibres += weight * wisps(along, blur * scale);
    along = mat2(2.3, 0.9, -0.25, 1.9) * along + 7.7;
    weight *= 0.68;
    scale *= 2.1;
  }
  const float amount = max(patches + 0.55 * fibres - mix(0.72, 0.25, sky.cirrus), 0.0);
  return (1.0 - exp(-7.0 * amount * amount)) * saturate(8.0 * sky.cirrus);
}

/// `clear` is the share of light that crosses all the air in this direction.
vec3 with_cirrus(vec3 behind, vec3 direction, vec3 clear, float pixel, const int octaves) {
  const float rise = dot(direction, sky.up);
  const float range = span_below(sky.air, cirrus_altitude, sky.altitude, rise).y;
  const vec3 up = normalize(sky.up * (sky.air.radius + sky.altitude) + direction * range);
  const float blur = pixel * range / max(dot(direction, up), 0.02);
  const float cover =
      cirrus_cover(on_map(direction * range / kilometres_per_metre), blur, octaves) *
      smoothstep(0.0, 0.07, rise) * smoothstep(0.0, 3.0, cirrus_altitude - sky.altitude);

  const float sun_rise = dot(up, sky.sun.direction);
  const vec2 facing = vec2(dot(direction, sky.sun.direction), dot(direction, sky.moon.direction));
  const vec3 light = sky.sun.on_air * sunlight_at(cirrus_altitude, sun_rise, twilight_softness) *
                         (0.55 + 0.3 * mie_phase(facing.x, 0.7)) +
                     sky.moon.on_air * (0.55 + 0.3 * mie_phase(facing.y, 0.7)) +
                     view.ambient_harmonics[0].rgb;
  // Most of the air lies in front of it.
  const vec3 in_front = pow(clear, vec3(0.45));
  return behind + cover * in_front * (light - 0.6 * behind);
}

#endif
