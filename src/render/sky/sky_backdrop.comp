#version 460
// The soft part of the sky, which needs fewer pixels than the picture: the glow of the air, the
// bare ground, and a thin veil of cirrus. Alpha is the share of space that shows through the veil.

#include "render/noise.glsl"
#include "render/pixel_kernel.glsl"
#include "render/sky/sky_view.glsl"

layout(binding = 4) uniform sampler2D sky_view_table;
layout(binding = 5) uniform writeonly image2D backdrop_image;

layout(constant_id = 0) const int cirrus_octaves = 6;

/// Unless 0, each pixel marches. From high up the air is a rim that the table is too coarse for.
layout(constant_id = 1) const int step_count = 0;

const float cirrus_altitude = 9.0;

/// Noise about 0, which fades out where a pixel is wider than its features.
float wisps(vec2 place, float blur) {
  return (value_noise(place) - 0.5) * saturate(1.5 - 2.0 * blur);
}

/// Patches, combed into curling fibres by the wind. The place and the blur are in kilometres.
float cirrus_cover(vec2 place, float blur) {
  place = rotation_by(0.5) * place - vec2(sky.drift, 0.0);
  const vec2 sweep = value_noise_and_slope(place * 0.045 + 11.0).yz;
  const vec2 curl = value_noise_and_slope(next_octave * place * 0.17).yz;
  const vec2 bent = place + sweep * vec2(3.0, 3.6) + curl * 0.28;
  const float patches = fractal_noise(bent * vec2(0.045, 0.1) + 4.0, 3);

  // Each octave is less stretched than the last, so that long streaks fray into tufts.
  vec2 along = bent * vec2(0.13, 0.62);
  float fibres = 0.0;
  float weight = 0.39;
  float scale = 0.62;
  for (int octave = 0; octave < cirrus_octaves; ++octave) {
    fibres += weight * wisps(along, blur * scale);
    along = mat2(2.5, 1.0, -0.3, 1.85) * along + 7.7;
    weight *= 0.79;
    scale *= 2.0;
  }
  const float amount = max(patches + 0.62 * fibres - mix(0.7, 0.22, sky.cirrus), 0.0);
  return 0.7 * (1.0 - exp(-4.0 * amount * amount)) * saturate(8.0 * sky.cirrus);
}

vec4 with_cirrus(vec3 behind, vec3 direction, float pixel) {
  const float rise = dot(direction, sky.up);
  const float range = span_below(sky.air, cirrus_altitude, sky.altitude, rise).y;
  const vec3 up = normalize(sky.up * (sky.air.radius + sky.altitude) + direction * range);
  const float blur = pixel * range / max(dot(direction, up), 0.02);
  const float cover = cirrus_cover(on_map(direction * range / kilometres_per_metre), blur) *
                      smoothstep(0.0, 0.07, rise) *
                      smoothstep(0.0, 3.0, cirrus_altitude - sky.altitude);

  const float sun_rise = dot(up, sky.sun.direction);
  const vec2 facing = vec2(dot(direction, sky.sun.direction), dot(direction, sky.moon.direction));
  // Its underside is lit through the thicker air beneath it, which warms it toward sunset.
  const vec3 sunlit = mix(sunlight_at(cirrus_altitude, sun_rise, twilight_softness),
                          sunlight_at(0.2 * cirrus_altitude, sun_rise, twilight_softness), 0.7);
  const vec3 light = sky.sun.on_air * sunlit * (0.7 + 0.4 * mie_phase(facing.x, 0.7)) +
                     sky.moon.on_air * (0.55 + 0.3 * mie_phase(facing.y, 0.7)) +
                     view.ambient_harmonics[0].rgb / sky.shade_lift;
  // Most of the air lies in front of it.
  const vec3 in_front = pow(transmittance_from(sky.altitude, rise), vec3(0.45));
  return vec4(behind + cover * as_seen_by_night(in_front * (light - 0.6 * behind)), 1.0 - cover);
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(backdrop_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec3 direction = normalize(view_ray(centre_of(pixel, size)));
  const float rise = dot(direction, sky.up);
  vec4 color = vec4(1.0);
  if (step_count > 0) {
    const bool meets_ground = rise < horizon_rise(sky.air, sky.altitude);
    color.rgb = march_sky(sky.altitude, direction, meets_ground, step_count);
  } else {
    color.rgb = read_sky_view(sky_view_table, direction);
    if (sky.cirrus > 0.0 && rise > 0.0) {
      color = with_cirrus(color.rgb, direction, pixel_width(1.0, float(size.y)));
    }
  }
  imageStore(backdrop_image, pixel, min(color, max_radiance));
}
