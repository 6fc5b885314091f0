#version 460
// Puts the air and the mist in front of every pixel, whether it shows a lit surface or space.

#include "render/pixel_kernel.glsl"
#include "render/sky/mist.glsl"

layout(binding = 4) uniform sampler2D backdrop_map;
layout(binding = 5) uniform sampler3D added_table;
layout(binding = 6) uniform sampler3D kept_table;
layout(binding = 7) uniform sampler2D depth_map;
layout(binding = 8, rgba16f) uniform image2D lit_image;

layout(constant_id = 0) const int far_steps = 10;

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
  const Airlight far =
      march_air(sky.altitude, direction, range, true, farness > 0.0 ? far_steps : 0);
  return Airlight(mix(near.added, far.added, farness), mix(near.kept, far.kept, farness));
}

/// What a lens spreads round a disc, as a share of its brightness.
float glare_round(SkyLamp lamp, vec3 direction) {
  const float radii = distance(direction, lamp.direction) / lamp.radius;
  return 1.0 / (1.0 + radii * radii * (1.0 + 0.08 * radii));
}

/// By night, what is seen through much air is dimmer, and no redder.
vec3 kept_by_night(vec3 kept) {
  return mix(kept, vec3(luminance(kept)), sky.night_vision);
}

vec3 sky_before(vec3 space, vec2 uv, vec3 direction) {
  const vec4 backdrop = textureLod(backdrop_map, uv, 0.0);
  const float rise = dot(direction, sky.up);
  // Most of the glare is the work of the air.
  const float sun_glare = 0.04 + 0.08 * exp(-sky.altitude / sky.air.rayleigh_height);
  const vec3 glare = sun_glare * sky.sun.disc * glare_round(sky.sun, direction) +
                     0.6 * sky.moon.on_surfaces * glare_round(sky.moon, direction);
  const vec3 clear = rise < horizon_rise(sky.air, sky.altitude)
                         ? vec3(0.0)
                         : transmittance_beyond(sky.altitude, rise);
  return held_back(backdrop.rgb) + kept_by_night(clear) * (space * backdrop.a + glare);
}

vec3 behind_mist(vec3 color, vec2 uv, vec3 direction, float range) {
  const Mist mist = mist_along(direction, range / kilometres_per_metre);
  const vec3 from_sky = 0.5 * (ambient_light(direction) + ambient_light(sky.up));
  const Airlight air = read_aerial(uv, mist.range * kilometres_per_metre);
  return mix(color, held_back(seen_through(air, mist_light(direction, from_sky))), mist.cover);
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

  vec3 color = imageLoad(lit_image, pixel).rgb;
  float range;
  if (depth < sky_depth) {
    range = depth * length(ray) * kilometres_per_metre;
    const Airlight air = air_before(uv, direction, range);
    color = color * kept_by_night(air.kept) + held_back(air.added);
  } else {
    // Mist lies on a flat world, where a falling ray ends at sea level or on the valley floor.
    const float drop = max(sky.altitude, -sky.mist_level * kilometres_per_metre);
    range = min(drop / max(-dot(direction, sky.up), 1e-9), 1000.0);
    color = sky_before(color, uv, direction);
  }
  if (sky.mist_density > 0.0) {
    color = behind_mist(color, uv, direction, range);
  }
  imageStore(lit_image, pixel, vec4(min(color, max_radiance), 1.0));
}
