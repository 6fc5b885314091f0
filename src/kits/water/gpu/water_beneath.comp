#version 460
// What an eye in the water sees: the bed through the murk, shafts of sun, and overhead the sky in
// Snell's window, round which the surface mirrors the deep.

#include "kits/water/gpu/optics.glsl"
#include "kits/water/gpu/outlook.glsl"
#include "render/noise.glsl"

/// From within, water seems this many times as clear, since the eye is not dazzled by the sky.
const float inner_clarity = 2.2;

/// And all that it sees is this much brighter.
const float dim_sight = 1.6;

const int shaft_steps = 4 + 6 * detail;

/// The water round the eye.
struct Deep {
  Murk murk;
  float level;
  vec2 velocity;
  vec3 sun;  ///< What level ground would show by it, at the surface.
  vec3 sky;
};

Deep deep_round_eye() {
  const Traces traces = traces_at(land.eye.xz);
  Murk murk = murk_of(traces.silt, 0.5 * traces.churn);
  murk.extinction /= inner_clarity;
  const vec3 up = local_direction(vec3(0.0, 1.0, 0.0));
  return Deep(murk, calm_level(land.eye.xz).x, current_at(land.eye.xz).velocity,
              view.sun_light * saturate(dot(view.sun_direction, up)), ambient_light(up));
}

/// The light of water that goes on for ever in a direction.
vec3 murk_toward(Deep deep, vec3 way, float shafts) {
  const float sunk = max(deep.level - land.eye.y, 0.0);
  const float toward_sun = 0.5 + 0.5 * dot(way, sunken_sun());
  const vec3 light = deep.sky * (1.2 + 0.8 * way.y) +
                     deep.sun * (0.7 + 3.5 * pow(toward_sun, 4.0)) * max(1.0 + shafts, 0.0);
  const vec3 hue = exp(-2.0 * water.absorption / water.absorption.g);
  return (1.4 * deep.murk.color + 0.32 * hue) * light * exp(-0.7 * deep.murk.extinction * sunk);
}

/// What the waves' focus adds to the sunlight along a ray, as a share of it.
float shafts_along(Deep deep, vec3 way, float range, float dither) {
  const float reach = min(range, 2.0 / deep.murk.extinction.g);
  const vec3 to_sun = sunken_sun();
  float sum = 0.0;
  for (int step = 0; step < shaft_steps; ++step) {
    const float share = (float(step) + dither) / float(shaft_steps);
    const vec3 point = land.eye + way * reach * share * share;
    const vec2 uv = (point.xz + to_sun.xz * (deep.level - point.y) / to_sun.y) / 21.0;
    sum += textureLod(lace_map, uv + vec2(0.008, 0.005) * water.seconds, 2.0).z;
  }
  return 0.7 * water.caustics * sum / float(shaft_steps);
}

/// What a ray sees that the surface has turned back down: the bed, if it is near.
vec3 mirrored_deep(Deep deep, vec3 point, vec3 way, float roughness) {
  const float range = max(sounding(point.xz, deep.level), 0.0) / max(-way.y, 0.05);
  const vec4 seen = seen_at(local_point(point + way * range), 0.0, 0.01 + 0.2 * roughness);
  return mix(murk_toward(deep, way, 0.0), dim_sight * seen.rgb,
             seen.a * exp(-deep.murk.extinction * range));
}

vec3 surface_overhead(Deep deep, VeilPixel pixel, float depth, vec3 way) {
  const Facet facet = facet_at(facet_map, pixel.uv);
  const vec3 normal = normal_of(vec3(0.0, facet.slope));
  const vec3 point = own_point(pixel.ray * depth);
  const vec3 mirrored = mirrored_deep(deep, point, reflect(way, normal), facet.roughness);

  // The window's rim is as soft as the ripples that are too fine to see.
  const float cosine = saturate(dot(way, normal));
  const float room = 1.0 - water_index * water_index * (1.0 - cosine * cosine);
  const float outer_cosine = sqrt(max(room, 0.01));
  const float blur = 0.02 + 2.0 * facet.roughness;
  const float passed = (1.0 - fresnel_of(outer_cosine + blur)) * smoothstep(-blur, blur, room);
  vec3 outward = normalize(water_index * (way - normal * cosine) + normal * outer_cosine);
  outward.y = max(outward.y, 0.02);

  const vec4 outside = outlook_along(point, outward, depth, max(facet.roughness, 0.03));
  const float off_sun = distance(outward, own_direction(view.sun_direction)) / (0.06 + blur);
  const vec3 sun = view.sun_light * water.glitter * 2.0 / (1.0 + off_sun * off_sun * off_sun);
  const vec3 open = mix(mirrored, dim_sight * outside.rgb + sun * outside.a, passed);
  return mix(0.3 * foam_color * (deep.sun + deep.sky), open, facet.gloss);
}

vec3 lit_bed(Deep deep, VeilPixel pixel, float depth, float sunlit) {
  const vec3 point = own_point(pixel.ray * depth);
  const Spot spot = spot_at(point.xz, deep.velocity, 2.0 * depth * pixel.spread);
  const float focus = caustics_at(spot, max(deep.level - point.y, 0.0));
  return texelFetch(scene_colors, pixel.place, 0).rgb *
         (1.0 + 1.3 * focus * sunlit * sun_share_of_light()) * dim_sight;
}

/// The meniscus draws a dark line where the surface cuts the lens.
float meniscus_shade(vec2 uv) {
  float submerged = 0.0;
  for (int tap = 1; tap <= 4; ++tap) {
    const ivec2 above = texel_under(crossing_map, uv - vec2(0.0, 0.003 * float(tap)));
    submerged += 0.25 * float(crossing_at(crossing_map, above).is_submerged);
  }
  return mix(0.3, 1.0, submerged);
}

void draw_veils(VeilPixel pixel) {
  const Crossing crossing = crossing_at(crossing_map, texel_under(crossing_map, pixel.uv));
  if (!crossing.is_submerged) {
    return;
  }
  const vec3 way = normalize(own_direction(pixel.ray));
  const float depth = min(min(crossing.depth, crossing.behind), 1e4);
  const float range = depth * length(pixel.ray);
  const Deep deep = deep_round_eye();
  const vec3 seen = crossing.depth < sky_depth
                        ? surface_overhead(deep, pixel, depth, way)
                        : lit_bed(deep, pixel, depth, textureLod(daylight_map, pixel.uv, 0.0).x);
  const float shafts = shafts_along(deep, way, range, pixel_dither(vec2(pixel.place)));
  const vec3 clear = exp(-deep.murk.extinction * range);
  const vec3 color = mix(murk_toward(deep, way, shafts), seen, clear);

  // Effects show as far as the water lets anything.
  add_clear_veil(vec4(color * meniscus_shade(pixel.uv), 1.0),
                 min(depth, 1.5 / deep.murk.extinction.g));
}
