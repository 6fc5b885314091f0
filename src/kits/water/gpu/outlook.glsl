// What is seen along a ray that leaves the water. The ray is marched over the heights, and what it
// meets is looked up in the lit picture, haze and all. This is for veils.
#ifndef CANTRIP_KITS_WATER_GPU_OUTLOOK_GLSL
#define CANTRIP_KITS_WATER_GPU_OUTLOOK_GLSL

#include "kits/water/gpu/crossing.glsl"
#include "kits/water/gpu/water.glsl"
#include "render/veils/veil.glsl"

layout(binding = 22) uniform sampler2D crossing_map;
layout(binding = 23) uniform sampler2D facet_map;
layout(binding = 24) uniform sampler2D caustic_map;
layout(binding = 25) uniform sampler2D daylight_map;  ///< RenderFeature::dim_daylight's.

const int mirror_steps = 24 + 16 * detail;

/// A hillside that is not in the picture is taken to be of this colour.
const vec3 hillside_albedo = vec3(0.1, 0.085, 0.04);

struct Skyline {
  float range;  ///< To where a ray meets the land, or else passes closest over it.
  float over;   ///< How far the land stands above the ray, as a tangent.
};

Skyline skyline_along(vec3 point, vec3 way, float spread) {
  const float cell = land.sheets[0].cell;
  const float growth = pow(3000.0, 1.0 / float(mirror_steps));
  Skyline skyline = Skyline(0.0, -1.0);
  vec2 last = vec2(0.0, -1.0);
  float range = cell;
  for (int step = 0; step < mirror_steps && skyline.over < spread; ++step) {
    const vec3 along = point + way * range;
    if (along.y - spread * range > land.highest) {
      break;
    }
    const float over = (coarse_height(along.xz, 0.0) - along.y - 0.05 * cell) / range;
    if (over > skyline.over && skyline.over < 0.0) {
      skyline.range = over > 0.0 ? mix(last.x, range, last.y / (last.y - over)) : range;
    }
    skyline.over = max(skyline.over, over);
    last = vec2(range, over);
    range *= growth;
  }
  return skyline;
}

/// The picture's colour at a point, smeared up and down. Alpha is how far it can be trusted.
vec4 seen_at(vec3 position, float least_depth, float smear) {
  if (depth_of(position) <= 0.0) {
    return vec4(0.0);
  }
  const vec2 uv = uv_of(position);
  const ivec2 size = imageSize(scene_depths);
  vec4 sum = vec4(0.0);
  for (int tap = -2; tap <= 2; ++tap) {
    const vec2 at = clamp(uv + smear * vec2(0.1 * float(tap * tap - 2), tap), 0.0, 0.9999);
    const ivec2 texel = ivec2(at * vec2(size));
    sum += vec4(texelFetch(scene_colors, texel, 0).rgb, 1.0) *
           float(imageLoad(scene_depths, texel).x > least_depth);
  }
  const vec2 beyond = max(abs(uv - 0.5) - 0.5, 0.0);
  return vec4(sum.rgb / max(sum.a, 1.0),
              min(sum.a, 1.0) * saturate(1.0 - 6.0 * max(beyond.x, beyond.y)));
}

/// What is not in the heights, such as a boulder or a figure, if the picture shows it on the ray.
vec4 nearby_reflection(vec3 start, vec3 way) {
  const ivec2 size = imageSize(scene_depths);
  const float depth = depth_of(start);
  const float reach = min(1.5 * depth, 30.0);
  const int steps = mirror_steps / 2;
  float last = 0.0;
  for (int step = 1; step <= steps && depth < 200.0; ++step) {
    const float share = float(step) / float(steps);
    const float range = reach * share * share;
    const vec3 along = start + way * range;
    const vec2 uv = uv_of(along);
    if (depth_of(along) <= 0.0 || uv != clamp(uv, 0.0, 0.9999)) {
      break;
    }
    const ivec2 texel = ivec2(uv * vec2(size));
    const float behind = depth_of(along) - imageLoad(scene_depths, texel).x;
    if (behind > 0.0 && behind < 0.6 + 2.0 * (range - last) &&
        crossing_at(crossing_map, texel_under(crossing_map, uv)).depth >= sky_depth) {
      return vec4(texelFetch(scene_colors, texel, 0).rgb,
                  saturate(4.0 - 4.0 * share) * saturate(4.0 - depth / 50.0));
    }
    last = range;
  }
  return vec4(0.0);
}

/// The light from a direction, with no sun in it, and the share of it that is not the land's.
vec4 outlook_along(vec3 point, vec3 way, float depth, float roughness) {
  const vec3 local_way = local_direction(way);
  const vec3 sky = sky_toward(sky_map, local_way, min(2.0 * roughness, 0.3));
  const float smear = 0.16 * min(roughness, 0.08) / view.tan_half_height;
  const vec4 seen_sky = seen_at(view.eye + local_way, 0.5 * sky_depth, smear);
  const float trust = seen_sky.a * (1.0 - smoothstep(0.05, 0.15, roughness));
  const vec3 open = mix(sky, min(seen_sky.rgb, 3.0 * sky), trust);

  // Ripples spread the ray, so that it sees some of both the land and the sky. None of it goes
  // under the horizon.
  const float spread = 0.004 + min(4.5 * roughness, 0.3);
  const Skyline skyline = skyline_along(point, way, spread);
  const float level = smoothstep(-spread, spread, -way.y);
  const float hidden =
      saturate((smoothstep(-spread, spread, skyline.over) - level) / (1.0 - level));
  if (hidden == 0.0) {
    return vec4(open, 1.0);
  }
  const vec3 lit =
      ambient_light(vec3(0.0, 1.0, 0.0)) + 0.4 * view.sun_light * saturate(view.sun_direction.y);
  const vec3 guess = mix(hillside_albedo * lit, sky, 0.12);
  const vec3 met = point + (way + vec3(0.0, min(skyline.over, 0.0), 0.0)) * skyline.range;
  const vec4 seen = seen_at(local_point(met), 0.7 * depth, smear);
  return vec4(mix(open, mix(guess, seen.rgb, seen.a), hidden), 1.0 - hidden);
}

#endif
