#version 460
// Paints a day into the pixels that show the sky: clouds, the sun, and ranges of hills that stand
// in the haze. All of it is infinitely far away. The clouds also shade the distant floor.

#include "render/lighting/backdrop.glsl"
#include "render/lighting/daylight.shared.h"
#include "render/noise.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 1) uniform sampler2D depth_map;
layout(binding = 2, rgba16f) uniform image2D lit_image;
layout(push_constant) uniform Push {
  DaylightConstants day;
};

layout(constant_id = 0) const int detail = 2;

const int hill_ranges = 3;

/// The colour that the far floor fades to.
vec3 haze() {
  return backdrop(vec3(0.0));
}

/// Haze thins with height, and is brighter toward the sun.
vec3 clear_sky(vec3 direction) {
  const float toward_sun = max(dot(direction, view.sun_direction), 0.0);
  const float glare = 0.12 * pow(toward_sun, 8.0) + 0.5 * pow(toward_sun, 200.0);
  const float disc = 20.0 * smoothstep(0.99985, 0.99995, toward_sun);
  return mix(view.zenith_color, haze(), exp(-8.0 * max(direction.y, 0.0))) +
         view.sun_light * (glare + disc);
}

/// A layer on a low dome, so that clouds crowd together toward the horizon. Each is lit by how
/// fast it thins toward the sun and toward its top.
vec3 with_clouds(vec3 sky, vec3 direction, vec2 to_sun) {
  const vec2 place = 2.8 * direction.xz / (max(direction.y, 0.0) + 0.24) + 31.0;
  const float threshold = mix(0.8, 0.25, day.clouds);
  const float density = fractal_noise(place, 3) +
                        0.3 * (fractal_noise(next_octave * place * 3.5, 2 + detail) - 0.5) -
                        threshold;
  const float beyond = fractal_noise(place + 0.1 * to_sun - 0.2 * direction.xz, 3) - threshold;
  const float lit = saturate(0.75 + 3.5 * (density - beyond) - 1.6 * density);
  const vec3 cloud = mix(view.zenith_color, haze(), 0.55) * 0.8 + view.sun_light * 0.42 * lit;
  const float cover = smoothstep(0.0, 0.14, density) * smoothstep(0.0, 0.1, direction.y);
  return mix(sky, cloud, 0.92 * cover * saturate(10.0 * day.clouds));
}

/// Range 0 is the farthest and highest. Its slopes are shaded by noise that runs down them.
vec3 with_hills(vec3 behind, vec2 bearing, float rise, vec2 to_sun, float range, float pixel) {
  const float nearness = range / float(hill_ranges - 1);
  const vec2 place = bearing * (4.0 + 2.5 * range) + 19.0 * range + 5.0;
  const float crest = day.hill_height * mix(1.0, 0.3, nearness) *
                      max(2.1 * fractal_noise(place, 5 + detail) - 0.42, 0.0);
  const float share = saturate(rise / max(crest, 1e-6));

  const vec2 side = vec2(bearing.y, -bearing.x);
  const vec2 slope = place * 9.0 + bearing * (90.0 * (crest - rise));
  const float spurs = fractal_noise(slope, 3) - fractal_noise(slope + 0.35 * side, 3);
  const float lit = saturate(0.5 - 0.25 * dot(bearing, to_sun) + 1.2 * spurs * dot(side, to_sun));
  const vec3 land = day.hill_color * (view.zenith_color + view.sun_light * lit);

  const vec3 air = mix(haze(), view.zenith_color, 0.45 * sqrt(share));
  const float clear =
      mix(0.45, 0.82, nearness) * (1.0 - exp(-rise / (0.1 * day.hill_height + 1e-6)));
  return mix(behind, mix(air, land, clear), saturate((crest - rise) / pixel));
}

/// The share of its light that a surface keeps. The ground where casts land stays in the sun.
vec3 cloud_shadow(vec3 from_eye) {
  const vec2 place = (view.eye + from_eye - day.origin).xz;
  const float density = fractal_noise(place * 0.022 + 3.0, 3) - mix(0.75, 0.25, day.clouds);
  const float shade = smoothstep(0.0, 0.1, density) * smoothstep(22.0, 45.0, length(place)) *
                      saturate(10.0 * day.clouds) * fog_transmittance(length(from_eye));
  // The cloud hides the sun, and the blue of the sky is left.
  const vec3 sky = view.zenith_color * (1.5 * view.ambient);
  const vec3 kept = sky / (sky + view.sun_light * view.sun_direction.y + 1e-6);
  return mix(vec3(1.0), kept, 0.68 * shade);
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = textureSize(depth_map, 0);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec3 ray = view_ray(centre_of(pixel, size));
  const float depth = texelFetch(depth_map, pixel, 0).x;
  if (depth < sky_depth) {
    const vec3 lit = imageLoad(lit_image, pixel).rgb;
    imageStore(lit_image, pixel, vec4(lit * cloud_shadow(ray * depth), 1.0));
    return;
  }
  vec3 direction = normalize(ray);
  vec3 color = clear_sky(direction);

  const mat2 turn = rotation_by(view.sky_rotation);
  const vec2 to_sun = turn * unit_or_zero(view.sun_direction.xz);
  direction.xz = turn * direction.xz;
  color = with_clouds(color, direction, to_sun);
  if (direction.y < 1.7 * day.hill_height) {
    for (int range = 0; range < hill_ranges; ++range) {
      color = with_hills(color, unit_or_zero(direction.xz), max(direction.y, 0.0), to_sun,
                         float(range), pixel_width(1.0, float(size.y)));
    }
  }
  imageStore(lit_image, pixel, vec4(color, 1.0));
}
