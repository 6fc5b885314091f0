#version 460
// Finds where each pixel's ray meets the ground (fan.glsl), and shades it if nothing is nearer.

#define LAND_BINDING 5
#define SEDIMENT_BINDING 12
#define DAMS_BINDING 13
#include "kits/terrain/gpu/fan.glsl"
#include "kits/terrain/gpu/land_material.glsl"
#include "render/gbuffer_images.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 4, r32f) uniform image2D depth_image;
layout(binding = 10) uniform sampler2D fan_map;
layout(binding = 11) uniform sampler2D horizon_map;

vec2 on_spoke(sampler2D map, float spoke, int row) {
  return textureLod(map, vec2(spoke, float(row) + 0.5) / vec2(textureSize(map, 0)), 0.0).xy;
}

/// The first row from `low` to `high` whose horizon reaches a tangent, or else `high`.
int first_reaching(sampler2D map, const int channel, float spoke, int low, int high,
                   float tangent) {
  while (low < high) {
    const int middle = (low + high) >> 1;
    const bool reaches = on_spoke(map, spoke, middle)[channel] >= tangent;
    high = reaches ? middle : high;
    low = reaches ? low : middle + 1;
  }
  return low;
}

/// The depth at which a ray in the land's own frame meets the ground.
float ground_depth(vec3 ray) {
  const float run_length = max(length(ray.xz), 1e-6);
  const float tangent = ray.y / run_length;
  const float spoke = spoke_toward(ray.xz);
  const int last_run = textureSize(horizon_map, 0).y - 1;
  if (on_spoke(horizon_map, spoke, last_run).x < tangent) {
    return sky_depth;
  }
  const int first = first_reaching(horizon_map, 0, spoke, 0, last_run, tangent) * run_rings;
  const int ring = first_reaching(fan_map, 1, spoke, first, first + run_rings - 1, tangent);

  const int before = max(ring - 1, 0);
  const vec2 ranges = vec2(ring_range(ring - 1), ring_range(ring));
  const vec2 heights = vec2(on_spoke(fan_map, spoke, before).x * ring_range(before),
                            on_spoke(fan_map, spoke, ring).x * ranges.y);
  const vec2 clearances = tangent * ranges - heights;
  const float share = saturate(clearances.x / max(clearances.x - clearances.y, 1e-12));
  return max(mix(ranges.x, ranges.y, share) / run_length, view.near_distance);
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(depth_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec3 local_ray = view_ray(centre_of(pixel, size));
  const vec3 ray = own_direction(local_ray);
  const float depth = ground_depth(ray);
  if (depth >= imageLoad(depth_image, pixel).x) {
    return;
  }
  Surface surface =
      land_surface(own_point(local_ray * depth), -normalize(ray), depth * land.pixel_spread);
  surface.normal = local_direction(surface.normal);
  store_surface(pixel, surface);
  imageStore(depth_image, pixel, vec4(depth));
}
