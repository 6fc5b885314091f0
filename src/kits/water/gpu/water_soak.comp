#version 460
// Finds where each ray crosses the water's surface, and wets the ground in and beside the water.
// It keeps a copy of each surface's colour, for water_surface.comp to refract.

#include "kits/water/gpu/water.glsl"
// The order matters: these need the land's bindings.
#include "kits/terrain/gpu/fan_trace.glsl"
#include "kits/water/gpu/crossing.glsl"
#include "render/gbuffer_images.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 4) uniform sampler2D depth_map;
layout(binding = 5) uniform writeonly image2D crossing_image;
layout(binding = 6) uniform writeonly image2D bed_image;
layout(binding = 22) uniform sampler2D fan_map;
layout(binding = 23) uniform sampler2D horizon_map;
layout(binding = 24) uniform sampler2D headroom_map;

/// Without waves or a current, water is flat enough to need no fan.
const bool has_fan = has_flow || has_waves;

/// How far above the water a shore is wet, in metres.
const float wet_height = 0.12;

/// How deep in the water a solid thing is, and how wet.
struct Soaking {
  float sunk;
  float draped;  ///< The part of that which lies over the surface that the fan has.
  float wet;
};

Soaking soaking_at(vec3 point, bool is_ground, float footprint) {
  const float level = calm_level(point.xz).x;
  float sunk = level - point.y;
  float reach = min(wet_height, 0.03 * land.sheets[0].cell);
  float damp = 0.0;
  float lift = 0.0;
  if (is_charted(point.xz)) {
    const Current current = current_at(point.xz);
    lift = is_ground ? 0.75 * current.cling * (current.depth - sunk) : 0.0;
    reach *= 1.0 - 0.8 * current.cling;
    const float blotches = mottle_band(point.xz, land.sheets[0].cell, 3, footprint, 75U).x;
    damp = smoothstep(0.15, 0.85, traces_at(point.xz).damp * (1.0 + 1.2 * blotches));
  }
  float lapped = sunk + lift;
  if (has_waves) {
    const float exposure = calm_at(point.xz, level).exposure;
    lapped += run_up * waves.surf * exposure;
    // A trough may lay this much bare.
    sunk -= 0.15 * waves.surf * exposure;
  }
  return Soaking(sunk + lift, min(lift, sunk + lift),
                 max(smoothstep(-reach, -0.4 * reach, lapped), damp));
}

/// As if the surface were level with that over the solid thing.
float depth_above(vec3 point, float depth, float sunk) {
  // A river that is seen from downstream may lie above the eye, so this cannot be exact.
  const float drop = land.eye.y - point.y;
  return depth * (drop > sunk ? 1.0 - sunk / drop : 1.0 - min(3.0 * sunk / depth, 0.5));
}

Crossing find_crossing(vec3 ray, float behind, vec3 point, Soaking soaking) {
  const float headroom =
      has_fan ? texelFetch(headroom_map, ivec2(0), 0).x : water_level(land.eye.xz) - land.eye.y;
  const bool is_under = headroom > 0.0;
  float depth = sky_depth;
  if (has_fan) {
    depth = fan_depth(fan_map, horizon_map, ray * vec3(1.0, is_under ? -1.0 : 1.0, 1.0));
  } else if (is_under && ray.y > 0.0) {
    depth = headroom / ray.y;
  }
  // The fan can miss water that is narrower than its rings are apart.
  const float missed = depth < behind ? soaking.draped : soaking.sunk;
  depth = depth < behind ? depth : sky_depth;
  if (missed > 0.0 && !is_under) {
    depth = min(depth, depth_above(point, behind, missed));
  }
  // The waterline is where the surface cuts the near plane.
  const bool crosses_lens = depth < view.near_distance;
  return Crossing(crosses_lens ? sky_depth : depth, behind, is_under != crosses_lens);
}

/// What a surface shows by its slope, as a share of what level ground shows.
float relief_shade(vec3 normal) {
  const vec3 up = local_direction(vec3(0.0, 1.0, 0.0));
  const vec3 to_sun = normalize(view.sun_direction + 0.5 * up);
  return clamp((dot(normal, to_sun) + 0.3) / (max(dot(up, to_sun), 0.2) + 0.3), 0.3, 1.5);
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = textureSize(depth_map, 0);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec3 ray = view_ray(centre_of(pixel, size));
  const float behind = texelFetch(depth_map, pixel, 0).x;
  const vec3 point = own_point(ray * min(behind, 1e6));
  Soaking soaking = Soaking(-1.0, 0.0, 0.0);
  vec4 bed = vec4(0.0);
  if (behind < sky_depth) {
    Surface surface = load_surface(pixel);
    soaking = soaking_at(point, surface.is_ground, behind * land.pixel_spread);
    if (soaking.wet > 0.0) {
      // A film darkens what it wets by trapping light, which deeper water does less.
      const float trapped = soaking.wet * (1.0 - 0.55 * smoothstep(0.0, 0.4, soaking.sunk));
      surface.albedo *= 1.0 - vec3(0.42, 0.45, 0.47) * trapped;
      // Plants stay matt.
      surface.roughness = mix(surface.roughness, min(surface.roughness, 0.68),
                              soaking.wet * saturate(8.0 * (1.0 - surface.roughness)));
      store_surface(pixel, surface);
    }
    bed = vec4(sqrt(surface.albedo), 0.5 * relief_shade(surface.normal));
  }
  imageStore(bed_image, pixel, bed);
  imageStore(crossing_image, pixel,
             pack_crossing(find_crossing(own_direction(ray), behind, point, soaking)));
}
