#version 460
// Gives all that lies under still water the colour that it has through the water, and wets the
// shore. It is then lit as any surface is, and water_mirror.comp adds only the reflection.

#define LAND_BINDING 5
#include "kits/terrain/gpu/land.glsl"
#include "render/gbuffer_images.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 4) uniform sampler2D depth_map;

/// Peat takes the blue first.
const vec3 absorption = vec3(1.5, 2.0, 2.9);
const vec3 deep_color = vec3(0.008, 0.014, 0.018);

/// How far above the water a shore is wet, in metres.
const float wet_height = 0.12;

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = textureSize(depth_map, 0);
  if (is_outside(pixel, size)) {
    return;
  }
  const float depth = texelFetch(depth_map, pixel, 0).x;
  if (depth >= sky_depth) {
    return;
  }
  const vec3 point = own_point(view_ray(centre_of(pixel, size)) * depth);
  const float sunk = water_level(point.xz) - point.y;
  if (sunk < -wet_height) {
    return;
  }
  Surface surface = load_surface(pixel);
  const float wet = smoothstep(-wet_height, -0.4 * wet_height, sunk);
  const vec3 clear = exp(-2.0 * absorption * max(sunk, 0.0) / land.clarity);
  surface.albedo = mix(deep_color, surface.albedo * (1.0 - 0.45 * wet), clear);
  surface.emission *= clear;
  surface.normal = normalize(mix(local_direction(vec3(0.0, 1.0, 0.0)), surface.normal, clear.r));
  surface.roughness = sunk > 0.0 ? 1.0 : mix(surface.roughness, 0.35, wet);
  store_surface(pixel, surface);
}
