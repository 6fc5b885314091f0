#version 460
// Finds where each pixel's ray meets the ground (fan.glsl), and shades it if nothing is nearer.

#define LAND_BINDING 5
#define SEDIMENT_BINDING 12
#define DAMS_BINDING 13
#include "kits/terrain/gpu/fan_trace.glsl"
#include "kits/terrain/gpu/land_material.glsl"
#include "render/gbuffer_images.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 4, r32f) uniform image2D depth_image;
layout(binding = 10) uniform sampler2D fan_map;
layout(binding = 11) uniform sampler2D horizon_map;

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(depth_image);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec3 local_ray = view_ray(centre_of(pixel, size));
  const vec3 ray = own_direction(local_ray);
  const float depth = max(fan_depth(fan_map, horizon_map, ray), view.near_distance);
  if (depth >= imageLoad(depth_image, pixel).x) {
    return;
  }
  Surface surface =
      land_surface(own_point(local_ray * depth), -normalize(ray), depth * land.pixel_spread);
  surface.normal = local_direction(surface.normal);
  store_surface(pixel, surface);
  imageStore(depth_image, pixel, vec4(depth));
}
