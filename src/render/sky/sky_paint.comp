#version 460
// Puts the air in front of every lit surface, and paints the sky where there is none.

#include "render/pixel_kernel.glsl"
#include "render/sky/cirrus.glsl"
#include "render/sky/sky_view.glsl"
#include "render/sky/stars.glsl"
#include "render/sky/sun_and_moon.glsl"

layout(binding = 4) uniform sampler2D sky_view_table;
layout(binding = 5) uniform sampler3D added_table;
layout(binding = 6) uniform sampler3D kept_table;
layout(binding = 7) uniform sampler2D depth_map;
layout(binding = 8, rgba16f) uniform image2D lit_image;
layout(push_constant) uniform Push {
  float pixel_angle;  ///< Of the finished picture.
};

layout(constant_id = 0) const int detail = 2;
layout(constant_id = 1) const int far_steps = 10;
layout(constant_id = 2) const bool shows_stars = true;

/// From high up the air is a thin rim, which the sky view table is too coarse for.
layout(constant_id = 3) const bool marches_sky = false;

/// Above this the glow of the air grows only as its square root, as behind a graded filter. So the
/// sky round a low sun keeps its colour, and the disc stands out from it.
const float bright_air = 1.1;

vec3 held_back(vec3 light) {
  const float peak = max(max(light.r, light.g), light.b) / bright_air;
  return light * inversesqrt(sqrt(1.0 + peak * peak));
}

/// Slices are blended by range, and not by their number, so that even air shows none of them.
Airlight read_aerial(vec2 uv, float range) {
  const float last = float(aerial_table_side - 1U);
  const float squared = min(range / aerial_table_reach, 1.0) * last * last;
  const float before = floor(sqrt(squared));
  const float slice = before + (squared - before * before) / (2.0 * before + 1.0);
  const vec3 place = (vec3(uv * last, slice) + 0.5) / float(aerial_table_side);
  return Airlight(textureLod(added_table, place, 0.0).rgb, textureLod(kept_table, place, 0.0).rgb);
}

Airlight air_before(vec2 uv, vec3 direction, float range) {
  const Airlight near = read_aerial(uv, range);
  const float farness = smoothstep(0.8 * aerial_table_reach, aerial_table_reach, range);
  if (farness == 0.0) {
    return near;
  }
  // A software device enters this branch regardless, and then takes no steps.
  const Airlight far = march_air(sky.altitude, direction, range, farness > 0.0 ? far_steps : 0);
  return Airlight(mix(near.added, far.added, farness), mix(near.kept, far.kept, farness));
}

/// What lies beyond the air.
vec3 space_toward(vec3 direction, vec3 air_light) {
  vec3 light =
      sun_disc(direction, pixel_angle) + 0.12 * sky.sun.disc * glare_round(sky.sun, direction);
  if (shows_stars) {
    const vec2 south = vec2(-sky.map_east.y, sky.map_east.x);
    const vec3 own = vec3(dot(direction.xz, sky.map_east), direction.y, dot(direction.xz, south));
    light += sky.stars * starlight(normalize(galaxy_from_map * own), pixel_angle) *
             exp(-6.0 * luminance(air_light));
  }
  if (distance(direction, sky.moon.direction) < sky.moon.radius + pixel_angle) {
    const vec4 moon = moon_disc(direction, pixel_angle);
    light = light * (1.0 - moon.a) + moon.rgb;
  }
  return light + 0.5 * sky.moon.on_surfaces * glare_round(sky.moon, direction);
}

vec3 sky_toward(vec3 direction, bool meets_ground) {
  const vec3 air_light = marches_sky
                             ? march_sky(sky.altitude, direction, meets_ground, 12 + 6 * detail)
                             : read_sky_view(sky_view_table, direction);
  if (meets_ground) {
    return held_back(air_light);
  }
  const vec3 clear = transmittance_beyond(sky.altitude, dot(direction, sky.up));
  const bool is_veiled = !marches_sky && sky.cirrus > 0.0;
  const vec3 veiled =
      is_veiled ? with_cirrus(air_light, direction, clear, pixel_angle, 4 + detail) : air_light;
  return held_back(veiled) + clear * space_toward(direction, veiled);
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(lit_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const vec3 ray = view_ray(uv);
  const vec3 direction = normalize(ray);
  const float depth = texelFetch(depth_map, pixel, 0).x;

  vec3 color;
  float range;
  if (depth < sky_depth) {
    range = depth * length(ray) * kilometres_per_metre;
    const Airlight air = air_before(uv, direction, range);
    color = imageLoad(lit_image, pixel).rgb * air.kept + held_back(air.added);
  } else {
    const float rise = dot(direction, sky.up);
    range = 1000.0;
    color = sky_toward(direction, rise < horizon_rise(sky.air, sky.altitude));
    // Mist lies on a flat world, so under the level its floor is the end of the ray.
    const float floor_depth = max(sky.altitude, -sky.mist_level * kilometres_per_metre);
    range = min(range, floor_depth / max(-rise, 1e-9));
  }
  if (!marches_sky && sky.mist_density > 0.0) {
    const Mist mist = mist_along(direction, range / kilometres_per_metre);
    const vec3 light =
        mist_light(direction, 0.5 * (ambient_light(direction) + ambient_light(sky.up)));
    const Airlight air = read_aerial(uv, mist.range * kilometres_per_metre);
    color = mix(color, held_back(seen_through(air, light)), mist.cover);
  }
  imageStore(lit_image, pixel, vec4(min(color, max_radiance), 1.0));
}
