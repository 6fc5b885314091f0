#version 460
// Puts the water in the G-buffer, with the colour of all that is seen through it and of its foam.
// So it takes shadows, lights and haze as any surface does, and a veil adds only what it mirrors.

#include "kits/water/gpu/crossing.glsl"
#include "kits/water/gpu/foam.glsl"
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

void add_waves(inout Water here, float level) {
  const vec2 place = here.spot.place;
  const float footprint = here.spot.footprint;
  const float depth = sounding(place, level);
  const Swell swell = swell_at(place, level, depth, footprint);
  const Surf surf = surf_at(place, level, depth);

  const float cell = land.sheets[0].cell;
  const vec2 deepening =
      vec2(sounding(place + vec2(cell, 0.0), level), sounding(place + vec2(0.0, cell), level)) -
      vec2(sounding(place - vec2(cell, 0.0), level), sounding(place - vec2(0.0, cell), level));
  const float step = 0.03 * waves.height;
  const float rate = (surf_at(place, level, depth + step).height - surf.height) / step;

  here.shape += swell.level.yz + rate * deepening / (2.0 * cell);
  here.ruffle.lost_slopes += swell.lost_slopes;
  const float caps = smoothstep(0.0, 1.1, swell.breaking - 2.25 + 0.9 * sqrt(waves.whitecaps));
  here.foam += surf.foam + 0.8 * caps * min(4.0 * waves.whitecaps, 1.0);
  here.traces.churn = max(here.traces.churn, 0.55 * surf.foam + 0.3 * caps);
  here.crest = saturate((swell.level.x + surf.height) / waves.height);
}

Water water_at(vec3 point, float footprint) {
  const vec3 level = calm_level(point.xz);
  Water here;
  here.current = current_at(point.xz);
  here.traces = traces_at(point.xz);
  here.spot = spot_at(point.xz, here.current.velocity, footprint);
  here.depth = max(is_charted(point.xz) ? here.current.depth : sounding(point.xz, level.x), 0.0);
  here.shape = level.yz;
  here.foam = here.traces.foam;
  here.crest = 0.0;

  const float speed = length(here.current.velocity);
  const float stir = has_flow ? 0.2 * speed / (speed + 2.5) + 0.3 * here.traces.churn
                              : still_stir(point.xz, level.x);
  const float exposure =
      has_waves ? mix(0.4 * waves.inland, 1.0, sea_share(level.x)) * saturate(here.depth + 0.3)
                : 0.0;
  here.ruffle = ripples_at(here.spot, wind_ruffle(point.xz, footprint, exposure), stir, here.depth);
  if (has_flow) {
    const Ruffle rings = rain_rings(here.spot);
    here.ruffle =
        Ruffle(here.ruffle.slope + rings.slope, here.ruffle.lost_slopes + rings.lost_slopes);
  }
  if (has_waves) {
    add_waves(here, level.x);
  }
  return here;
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
  const float shift = 0.45 * water.refraction * min(straight.path, 2.0) / depth;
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

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = textureSize(crossing_map, 0);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const vec3 ray = view_ray(uv);
  const Crossing crossing = crossing_at(crossing_map, pixel);
  if (crossing.depth >= sky_depth) {
    imageStore(facet_image, pixel, vec4(0.0));
    imageStore(caustic_image, pixel, vec4(0.0));
    if (crossing.is_submerged && crossing.behind < sky_depth) {
      sink_surface(pixel, own_point(ray * crossing.behind));
    }
    return;
  }
  const vec3 to_eye = -normalize(own_direction(ray));
  const float width = crossing.depth * land.pixel_spread;
  const float footprint = 1.2 * width * inversesqrt(max(abs(to_eye.y), 0.01));
  const Water here = water_at(own_point(ray * crossing.depth), footprint);
  const vec2 slope = here.shape + here.ruffle.slope;

  const float metres_per_depth = length(ray) * bent_share(here.shape, to_eye);
  const Bed straight = bed_at(uv, crossing, metres_per_depth);
  // A stream that clings to the ground is as deep as the solver has it, whatever lies under it.
  const float most = mix(1e4, 1.6 * here.depth, smoothstep(0.0, 0.5, here.current.cling));
  const float thickness = crossing.is_submerged ? 1.0 : min(straight.path, most);
  const float thinnest = min(0.02, 0.005 * land.sheets[0].cell);
  const float presence = smoothstep(0.0, thinnest + 0.03 * footprint, thickness);

  Foam foam = Foam(0.0, 0.0);
  if (has_flow || has_waves) {
    const float lapping = saturate(3.0 * length(here.ruffle.slope) + here.foam + 0.1);
    const float shore = 0.4 * lapping * (1.0 - smoothstep(0.0, 6.0 * thinnest, thickness));
    foam = foam_at(here.spot, water.foam * (here.foam + shore));
  }
  const float froth = foam.cover * mix(0.55, 1.0, foam.thickness) * presence;
  imageStore(facet_image, pixel,
             pack_facet(Facet(slope, sqrt(here.ruffle.lost_slopes), presence * (1.0 - froth))));
  if (crossing.is_submerged) {
    imageStore(caustic_image, pixel, vec4(0.0));
    return;
  }

  const Bed bed = refracted(straight, uv, crossing.depth, slope, metres_per_depth);
  const float path = min(bed.path, most);
  const float sunk = path * mix(0.66, 1.0, to_eye.y * to_eye.y);
  const Murk murk = murk_of(here.traces.silt, here.traces.churn);
  const vec3 clear = exp(-murk.extinction * (path + sunk));
  const vec3 from_bed = bed.albedo * mix(1.0, bed.shade, presence) * clear;
  // Light comes through the thin top of a wave.
  const vec3 glow = here.crest * 0.07 * exp(-water.absorption * 2.0 / water.absorption.g);
  const vec3 body = from_bed + (murk.color + glow) * (1.0 - clear);

  Surface surface = load_surface(pixel);
  if (crossing.behind >= sky_depth) {
    surface = Surface(body, 0.0, vec3(0.0, 1.0, 0.0), 1.0, vec3(0.0), 0.0, true);
  }
  const vec3 normal = normal_of(vec3(0.0, here.shape + here.ruffle.slope * (0.3 + 0.7 * froth)));
  surface.albedo = min(mix(body, foam_color, froth), 1.0);
  surface.metallic *= 1.0 - presence;
  surface.normal = normalize(mix(surface.normal, local_direction(normal), presence));
  surface.roughness = mix(surface.roughness, 1.0, presence);
  surface.emission *= sqrt(clear) * (1.0 - froth);
  surface.sheen *= 1.0 - presence;
  store_surface(pixel, surface);
  imageStore(depth_image, pixel, vec4(crossing.depth));

  const Spot on_bed = Spot(bed.place, here.spot.velocity, footprint, here.spot.mottle);
  const float bed_share = from_bed.g * (1.0 - froth) / max(surface.albedo.g, 1e-4);
  const float ruffled = min(4.0 * water.ripples + length(here.spot.velocity), 1.0);
  imageStore(caustic_image, pixel, vec4(caustics_at(on_bed, sunk) * bed_share * ruffled));
}
