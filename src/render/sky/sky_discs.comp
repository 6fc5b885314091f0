#version 460
// Draws the sun or the moon where the sky shows, as it is seen from above the air.

#define SKY_BINDING 1
#include "render/noise.glsl"
#include "render/pixel_kernel.glsl"
#include "render/sky/air.glsl"

layout(binding = 3) uniform sampler2D depth_map;
layout(binding = 4, rgba16f) uniform image2D lit_image;
layout(push_constant) uniform Push {
  DiscConstants disc;
};

/// Eased, since the tone map would make a straight ramp of so bright a thing look like a step.
float disc_cover(float angle, float radius, float pixel) {
  return smoothstep(-pixel, pixel, radius - angle);
}

/// The limb is darker and redder, by a power law (Hestroffer and Magnan 1998).
vec3 sun_disc(vec3 direction, float pixel) {
  const float angle = distance(direction, sky.sun.direction);
  const float outward = angle / sky.sun.radius;
  const float cosine = sqrt(max(1.0 - outward * outward, 0.02));
  return sky.sun.disc * pow(vec3(cosine), vec3(0.40, 0.50, 0.65)) *
         disc_cover(angle, sky.sun.radius, pixel);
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
  const float crater = rolls.z * rolls.z * (1.0 - smoothstep(0.0, 0.3, from_crater));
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

void main() {
  const ivec2 texel = this_pixel() + disc.origin;
  const ivec2 size = imageSize(lit_image);
  if (is_outside(texel, size) || texelFetch(depth_map, texel, 0).x < sky_depth) {
    return;
  }
  const vec3 direction = normalize(view_ray(centre_of(texel, size)));
  const vec4 shown = disc.is_moon != 0U ? moon_disc(direction, disc.pixel_angle)
                                        : vec4(sun_disc(direction, disc.pixel_angle), 0.0);
  const vec3 behind = imageLoad(lit_image, texel).rgb;
  imageStore(lit_image, texel, vec4(behind * (1.0 - shown.a) + shown.rgb, 1.0));
}
