#version 460
// What still water reflects. The mirrored ray is marched over the heights, and what it meets is
// looked up in the lit picture, haze and all.

#define LAND_BINDING 7
#include "kits/terrain/gpu/land.glsl"
#include "kits/terrain/gpu/mottle.glsl"
#include "render/veils/veil.glsl"

layout(constant_id = 0) const int mirror_steps = 40;

/// A hillside that is not in the picture is taken to be of this colour.
const vec3 hillside_albedo = vec3(0.1, 0.085, 0.04);

struct Ruffle {
  vec2 slope;
  float roughness;  ///< The deviation of the slopes that are finer than a pixel.
};

Ruffle ruffle_at(vec2 place, float footprint, float current) {
  // Cat's paws of wind lie in long streaks, with calm between.
  const vec2 circle = vec2(cos(land.cycle), sin(land.cycle));
  const float gusts =
      mottle_band(place * vec2(0.35, 1.0) + 60.0 * circle, 130.0, 4, footprint, 71U).x;
  const float wind = smoothstep(-0.2, 0.45, gusts + 1.2 * land.ripples - 0.6);
  const float strength = min(4.0 * land.ripples, 1.0) * mix(0.008, 0.06, wind) + current;
  Ruffle ruffle = Ruffle(vec2(0.0), 0.0);
  float width = 3.1;
  for (uint octave = 0U; octave < 4U; ++octave) {
    const float share = resolved(0.6 * width, footprint);
    const vec2 drift = circle * ((octave & 1U) == 0U ? 70.0 : -55.0) * sqrt(width);
    const vec2 point = rotation_by(0.3 * float(octave) - 0.4) * (place + drift) * vec2(0.45, 1.0);
    ruffle.slope +=
        swell(point / width, 72U + octave).yz * vec2(0.45, 1.0) * (0.5 * share * strength);
    ruffle.roughness += 0.25 * (1.0 - share) * strength;
    width *= 0.37;
  }
  return ruffle;
}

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
    const vec2 at = clamp(uv + vec2(0.0, smear * float(tap)), 0.0, 0.9999);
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
    if (behind > 0.0 && behind < 0.6 + 2.0 * (range - last)) {
      return vec4(texelFetch(scene_colors, texel, 0).rgb,
                  saturate(4.0 - 4.0 * share) * saturate(4.0 - depth / 50.0));
    }
    last = range;
  }
  return vec4(0.0);
}

vec3 sun_glitter(vec3 mirrored, float roughness) {
  // Far off, even calm water has facets at many slopes, or each gust would be a white patch.
  const float spread = 0.012 + roughness + 0.2 * smoothstep(0.0, 0.007, roughness);
  const float away = distance(mirrored, view.sun_direction) / spread;
  return view.sun_light * min(0.45 * exp(-away * away) / (spread * spread), 400.0);
}

vec3 mirrored_light(vec3 point, vec3 way, float depth, float roughness) {
  const vec3 local_way = local_direction(way);
  const vec3 sky = sky_toward(sky_map, local_way, min(2.0 * roughness, 0.3));
  const float smear = 0.12 * roughness / view.tan_half_height;
  const vec4 seen_sky = seen_at(view.eye + local_way, 0.5 * sky_depth, smear);
  const vec3 open =
      mix(sky, min(seen_sky.rgb, 3.0 * sky), seen_sky.a) + sun_glitter(local_way, roughness);

  // Ripples spread the ray, so that it sees some of both the land and the sky.
  const float spread = 0.004 + 4.5 * roughness;
  const Skyline skyline = skyline_along(point, way, spread);
  const float hidden = smoothstep(-spread, spread, skyline.over);
  if (hidden == 0.0) {
    return open;
  }
  const vec3 lit =
      ambient_light(vec3(0.0, 1.0, 0.0)) + 0.4 * view.sun_light * saturate(view.sun_direction.y);
  const vec3 guess = mix(hillside_albedo * lit, sky, 0.12);
  const vec3 met = point + (way + vec3(0.0, min(skyline.over, 0.0), 0.0)) * skyline.range;
  const vec4 seen = seen_at(local_point(met), 0.7 * depth, smear);
  return mix(open, mix(guess, seen.rgb, seen.a), hidden);
}

void draw_veils(VeilPixel pixel) {
  if (pixel.scene_depth >= sky_depth) {
    return;
  }
  const vec3 bed = own_point(pixel.ray * pixel.scene_depth);
  const float level = water_level(bed.xz);
  const float sunk = level - bed.y;
  if (sunk <= 0.0 || land.eye.y <= bed.y) {
    return;
  }
  // A river that is seen from downstream may lie above the eye, so this cannot be exact.
  const float depth = pixel.scene_depth * max(1.0 - sunk / (land.eye.y - bed.y), 0.3);
  const vec3 point = vec3(own_point(pixel.ray * depth).xz, level).xzy;
  const vec3 to_eye = -normalize(own_direction(pixel.ray));
  const float footprint = depth * pixel.spread * inversesqrt(max(to_eye.y, 0.01));

  // A river's level slopes. A sudden step is only where the water ends, under its shore.
  const float cell = land.sheets[0].cell;
  const vec2 levels =
      vec2(water_level(bed.xz + vec2(cell, 0.0)), water_level(bed.xz + vec2(0.0, cell)));
  const vec2 fall = abs(levels - level) / cell;
  const float current = min(3.0 * length(fall * step(fall, vec2(1.0))), 0.07);
  const Ruffle ruffle = ruffle_at(point.xz, footprint, current);
  // At a low angle, only the sides of ripples that face the eye are seen.
  const vec2 lean = to_eye.xz * ruffle.roughness * 1.2 * (1.0 - to_eye.y) - ruffle.slope;
  const vec3 normal = normalize(vec3(lean.x, 1.0, lean.y));
  vec3 way = reflect(-to_eye, normal);
  way.y = max(abs(way.y), 0.004);

  const float fresnel = 0.02 + 0.98 * pow(1.0 - saturate(dot(normal, to_eye)), 5.0);
  const float alpha = fresnel * smoothstep(0.0, 0.02 + 0.05 * footprint, sunk);
  const vec4 nearby = nearby_reflection(view.eye + pixel.ray * depth, local_direction(way));
  const vec3 light = mix(mirrored_light(point, way, depth, ruffle.roughness), nearby.rgb, nearby.a);
  add_clear_veil(vec4(light, 1.0) * alpha, depth);
}
