#version 460
// Finds where each pixel's ray meets the ground (fan.glsl), and shades it if nothing is nearer.

#define LAND_BINDING 5
#define SEDIMENT_BINDING 12
#define DAMS_BINDING 13
#define CANOPY_BINDING 14
#include "kits/terrain/gpu/fan_trace.glsl"
#include "kits/terrain/gpu/land_material.glsl"
#include "kits/terrain/gpu/planted_crowns.glsl"
#include "render/gbuffer_images.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 4, r32f) uniform image2D depth_image;
layout(binding = 10) uniform sampler2D fan_map;
layout(binding = 11) uniform sampler2D horizon_map;

void store_crown(ivec2 pixel, Surface crown, Airiness air, float depth) {
  crown.normal = local_direction(crown.normal);
  const PackedSurface texels = pack_surface(crown);
  imageStore(color_image, pixel, texels.color);
  imageStore(shape_image, pixel, vec4(texels.shape.xyz, pack_airiness(air)));
  imageStore(emission_image, pixel, texels.emission);
  imageStore(depth_image, pixel, vec4(depth));
}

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
  const vec3 to_eye = -normalize(ray);
  const float width = depth * land.pixel_spread;
  const CrownHit hit = is_planted ? crown_hit(local_ray, depth) : CrownHit(depth, 0.0, 0.0);
  Surface crown;
  if (hit.share > 0.0) {
    Airiness air;
    crown = crown_surface(own_point(local_ray * hit.depth).xz, to_eye, width, hit.crest, air);
    if (hit.share > 0.5) {
      store_crown(pixel, crown, air, hit.depth);
      return;
    }
  }
  Surface surface = land_surface(own_point(local_ray * depth), to_eye, width);
  if (hit.share > 0.0) {
    surface.albedo = mix(surface.albedo, crown.albedo, 2.0 * hit.share);
  }
  surface.normal = local_direction(surface.normal);
  store_surface(pixel, surface);
  imageStore(depth_image, pixel, vec4(depth));
}
