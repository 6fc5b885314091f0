#version 460
// Puts the water in the G-buffer, with the colour of all that is seen through it and of its foam.
// So it takes shadows, lights and haze as any surface does, and a veil adds only what it mirrors.

#include "kits/water/gpu/crossing.glsl"
#include "kits/water/gpu/foam.glsl"
#include "kits/water/gpu/heave.glsl"
#include "kits/water/gpu/optics.glsl"
#include "kits/water/gpu/ripples.glsl"
#include "render/gbuffer_images.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 4) uniform writeonly image2D depth_image;
layout(binding = 5) uniform sampler2D crossing_map;
layout(binding = 6) uniform sampler2D bed_map;
layout(binding = 22) uniform writeonly image2D facet_image;
layout(binding = 23) uniform writeonly image2D caustic_image;

/// The water where a ray meets it.
struct Water {
  Spot spot;
  Current current;
  Traces traces;
  float depth;
  vec2 shape;  ///< The slope of what has a height.
  Ruffle ruffle;
  float foam;
  float crest;  ///< How far it stands up among the waves, from 0 to 1.
};

/// A river of still water slopes. A sudden step is only where the water ends, under its shore.
float still_stir(vec2 place, float level) {
  const float cell = land.sheets[0].cell;
  const vec2 levels =
      vec2(water_level(place + vec2(cell, 0.0)), water_level(place + vec2(0.0, cell)));
  const vec2 fall = abs(levels - level) / cell;
  return min(3.0 * length(fall * step(fall, vec2(1.0))), 0.07);
}

void add_waves(inout Water here, Calm calm) {
  const vec2 cell = vec2(land.sheets[0].cell, 0.0);
  const vec2 deepening =
      vec2(coarse_height(calm.place - cell.xy, 0.0) - coarse_height(calm.place + cell.xy, 0.0),
           coarse_height(calm.place - cell.yx, 0.0) - coarse_height(calm.place + cell.yx, 0.0));
  const Swell swell = swell_at(calm, here.spot.footprint);
  const Surf surf = surf_at(calm, deepening / (2.0 * cell.x));

  here.shape += swell.level.yz + surf.level.yz;
  here.ruffle.lost_slopes += swell.lost_slopes;
  const float caps = smoothstep(0.0, 0.9, swell.breaking - 2.15 + 1.05 * sqrt(waves.whitecaps)) *
                     min(4.0 * waves.whitecaps, 1.0);
  here.foam += surf.foam + 0.7 * caps;
  here.traces.churn = max(here.traces.churn, 0.55 * surf.foam + 0.3 * caps);
  here.crest = saturate((swell.level.x + surf.level.x) / waves.height);
}

/// A thin sheet gathers in the ground's runnels, so it has ragged edges and ropes of white.
void braid(inout Water here) {
  const float cell = land.sheets[0].cell;
  const float thinness = here.current.cling * (1.0 - smoothstep(0.03, 0.15, here.depth / cell));
  if (thinness == 0.0) {
    return;
  }
  const vec3 runnels = mottle_band(here.spot.place, 2.2 * cell, 3, here.spot.footprint, 79U).xyz;
  const vec2 aside = here.spot.place + runnels.yz * thinness * 1.3 * cell;
  const float there = textureLod(chart_currents, 0.5 + 0.5 * aside / water.map_half, 0.0).z;
  here.depth = mix(here.depth, clamp(there, 0.0, here.depth),
                   thinness * saturate(2.0 - 25.0 * here.depth / cell));
  const float fullness = smoothstep(0.0, 8.0 * water.film, here.depth);
  here.foam = mix(here.foam, min(here.foam, 0.62) * exp2(2.2 * runnels.x) * fullness, thinness);
}

Water water_at(vec3 point, float footprint) {
  const vec3 level = calm_level(point.xz);
  const Heave heave = heave_at(point.xz, footprint);
  Water here;
  here.current = current_at(point.xz);
  here.traces = traces_at(point.xz);
  here.spot = spot_at(point.xz, here.current.velocity, footprint);
  here.depth = max(is_charted(point.xz) ? here.current.depth : sounding(point.xz, level.x), 0.0);
  here.shape = level.yz + heave.level.yz;
  // It is the crests that break.
  here.foam = here.traces.foam * exp2(1.6 * heave.crest - 0.25 - 1.2 * here.traces.silt);
  here.traces.churn *= saturate(0.8 + 0.6 * heave.crest);
  here.crest = 0.0;
  if (has_flow) {
    braid(here);
  }

  const Calm calm = has_waves ? calm_at(point.xz, level.x) : Calm(point.xz, level.x, 0.0, 0.0);
  const float exposure = mix(0.3 * waves.inland, 1.0, calm.exposure) * saturate(calm.depth + 0.3);
  const float speed = length(here.current.velocity);
  const float stir = has_flow ? 0.2 * speed / (speed + 2.5) + 0.22 * here.traces.churn
                              : still_stir(point.xz, level.x);
  here.ruffle = ripples_at(here.spot, wind_ruffle(point.xz, footprint, exposure), stir, here.depth);
  if (has_flow) {
    const Ruffle rings = rain_rings(here.spot);
    here.ruffle.slope += rings.slope;
    here.ruffle.lost_slopes += rings.lost_slopes;
  }
  if (has_waves) {
    add_waves(here, calm);
  }
  return here;
}

/// Foam thins out over the shallows, but for a thread of it that laps at the shore.
Foam foam_on(Water here, float thickness, float thinnest) {
  if (!has_flow && !has_waves) {
    return Foam(0.0, 0.0, 0.0);
  }
  const float shallows = min(12.0 * thinnest, 0.6 * here.depth + thinnest);
  const float lapping = saturate(2.0 * length(here.ruffle.slope) + 0.5 * here.spot.mottle.x);
  const float shore = 0.3 * lapping * (1.0 - smoothstep(thinnest, 3.0 * thinnest, thickness));
  const float amount = here.foam * mix(0.3, 1.0, smoothstep(0.0, shallows, thickness)) + shore;
  const float froude = length(here.current.velocity) * inversesqrt(9.81 * here.depth + 0.3);
  return amount > 0.0 ? foam_at(here.spot, water.foam * amount, smoothstep(1.2, 2.8, froude))
                      : Foam(0.0, 0.0, 0.0);
}

/// How far light goes through the water, for each metre that the straight ray does.
float bent_share(vec2 slope, vec3 to_eye) {
  const float cosine = max(dot(normal_of(vec3(0.0, slope)), to_eye), 0.01);
  return cosine * inversesqrt(1.0 - (1.0 - cosine * cosine) / (water_index * water_index));
}

/// What is seen through the surface.
struct Bed {
  vec3 albedo;
  float shade;  ///< By its own slope.
  float path;   ///< To it through the water, in metres.
  vec2 place;
};

Bed bed_at(vec2 uv, Crossing crossing, float metres_per_depth) {
  const vec4 texel = textureLod(bed_map, uv, 0.0);
  return Bed(texel.rgb * texel.rgb, 2.0 * texel.a,
             min(crossing.behind - crossing.depth, 1e4) * metres_per_depth,
             own_point(view_ray(uv) * min(crossing.behind, 1e6)).xz);
}

/// Only the ripples shift the view. The bend of a level surface would ask for what is hidden.
Bed refracted(Bed straight, vec2 uv, float depth, vec2 slope, float metres_per_depth) {
  const float shift = 0.7 * water.refraction * min(straight.path, 2.0) / depth;
  const vec3 bend = local_direction(vec3(slope.x, 0.0, slope.y)) * min(shift, 0.3);
  const vec2 bent =
      uv + 0.5 * vec2(dot(bend, view.right) / view.tan_half_width,
                      -dot(bend, view.up + 0.5 * view.forward) / view.tan_half_height);
  const Crossing other = crossing_at(crossing_map, texel_under(crossing_map, bent));
  return other.depth < other.behind ? bed_at(bent, other, metres_per_depth) : straight;
}

/// Dims what an eye in the water sees by the light that is lost on the way down to it.
void sink_surface(ivec2 pixel, vec3 point) {
  const float sunk = max(calm_level(point.xz).x - point.y, 0.0);
  Surface surface = load_surface(pixel);
  surface.albedo *= exp(-0.6 * water.absorption * sunk);
  surface.roughness = sunk > 0.0 ? 1.0 : surface.roughness;
  store_surface(pixel, surface);
}

/// The albedo of the water with no foam on it, and the part of that which is the bed's.
struct Body {
  vec3 albedo;
  vec3 from_bed;
  vec3 clear;
  float sunk;  ///< The bed's depth.
};

Body body_of(Water here, Bed bed, vec3 to_eye, float bubbles) {
  const float sunk = bed.path * mix(0.66, 1.0, to_eye.y * to_eye.y);
  const Murk murk = murk_of(here.traces.silt, max(here.traces.churn, 0.6 * bubbles));
  const vec3 clear = exp(-murk.extinction * (bed.path + sunk));
  const vec3 from_bed = bed.albedo * bed.shade * clear;
  // Light comes through the thin top of a wave.
  const vec3 glow = here.crest * 0.15 * exp(-water.absorption * 2.0 / water.absorption.g);
  return Body(from_bed + (murk.color + glow) * (1.0 - clear) + shallow_glow(murk, bed.path),
              from_bed, clear, sunk);
}

vec3 foam_albedo(Foam foam, float silt) {
  const vec3 stain = water.silt_color / max(water.silt_color.r, max(water.silt_color.b, 1e-3));
  return foam_color * mix(0.7, 1.0, foam.thickness) *
         mix(vec3(1.0), min(stain, 1.0),
             saturate(silt * water.silt) * (0.55 - 0.4 * foam.thickness));
}

/// `presence` is 0 where the water thins out to nothing, and the surface is left as it was.
void cover_surface(ivec2 pixel, Crossing crossing, Surface cover, float presence, vec3 clear) {
  const Surface under = crossing.behind < sky_depth ? load_surface(pixel) : cover;
  // What glows on the ground is a mark or an aim, which must stay legible.
  const vec3 emission = under.emission * (under.is_ground ? vec3(1.0) : sqrt(clear));
  store_surface(pixel, Surface(cover.albedo, under.metallic * (1.0 - presence),
                               normalize(mix(under.normal, cover.normal, presence)),
                               mix(under.roughness, cover.roughness, presence), emission,
                               under.sheen * (1.0 - presence), under.is_ground));
  imageStore(depth_image, pixel, vec4(crossing.depth));
}

void draw_water(ivec2 pixel, vec2 uv, Crossing crossing) {
  const vec3 ray = view_ray(uv);
  const vec3 to_eye = -normalize(own_direction(ray));
  const float footprint =
      1.1 * crossing.depth * land.pixel_spread * inversesqrt(max(abs(to_eye.y), 0.02));
  const Water here = water_at(own_point(ray * crossing.depth), footprint);
  const vec2 slope = here.shape + here.ruffle.slope;

  const float metres_per_depth = length(ray) * bent_share(here.shape, to_eye);
  const Bed straight = bed_at(uv, crossing, metres_per_depth);
  // A stream that clings to the ground is as deep as the solver has it, whatever lies under it.
  const float most = 1.6 * here.depth + 1e4 * (1.0 - smoothstep(0.0, 0.3, here.current.cling));
  const float thickness = crossing.is_submerged ? 1.0 : min(straight.path, most);
  const float thinnest = min(0.025, 0.006 * land.sheets[0].cell);
  const float presence = smoothstep(0.0, thinnest + 0.03 * footprint, thickness);

  const Foam foam = foam_on(here, thickness, thinnest);
  const float froth = foam.cover * mix(0.5, 1.0, foam.thickness) * presence;
  imageStore(facet_image, pixel,
             pack_facet(Facet(slope, sqrt(here.ruffle.lost_slopes), presence * (1.0 - froth))));
  if (crossing.is_submerged || presence == 0.0) {
    return;
  }
  Bed bed = refracted(straight, uv, crossing.depth, slope, metres_per_depth);
  bed.path = min(bed.path, most);
  bed.shade = mix(1.0, bed.shade, presence);
  const Body body = body_of(here, bed, to_eye, foam.haze);
  const vec3 albedo = min(mix(body.albedo, foam_albedo(foam, here.traces.silt), froth), 1.0);
  // Light spreads through water and foam, so their slopes shade them less than a solid's would.
  const vec2 lie = here.shape + here.ruffle.slope * (0.3 + 1.2 * froth);
  const vec3 normal = normal_of(vec3(0.0, 0.7 * lie * inversesqrt(1.0 + dot(lie, lie))));
  cover_surface(pixel, crossing,
                Surface(albedo, 0.0, local_direction(normal), 1.0, vec3(0.0), 0.0, true), presence,
                body.clear * (1.0 - froth));

  Spot on_bed = here.spot;
  on_bed.place = bed.place + 0.3 * min(body.sunk, 1.0) * here.ruffle.slope;
  const float bed_share = body.from_bed.g * (1.0 - froth) / max(albedo.g, 1e-4);
  const float ruffled = min(4.0 * water.ripples + length(here.spot.velocity), 1.0);
  imageStore(caustic_image, pixel, vec4(caustics_at(on_bed, body.sunk) * bed_share * ruffled));
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = textureSize(crossing_map, 0);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const Crossing crossing = crossing_at(crossing_map, pixel);
  imageStore(caustic_image, pixel, vec4(0.0));
  if (crossing.depth < sky_depth) {
    draw_water(pixel, uv, crossing);
    return;
  }
  imageStore(facet_image, pixel, vec4(0.0));
  if (crossing.is_submerged && crossing.behind < sky_depth) {
    sink_surface(pixel, own_point(view_ray(uv) * crossing.behind));
  }
}
