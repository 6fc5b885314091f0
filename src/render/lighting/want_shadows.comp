#version 460
// Marks the tile that each pixel's shadow will be read from (wanted_shadows.shared.h).

#include "render/gbuffer.glsl"
#include "render/lighting/kernel_shadow.glsl"
#include "render/lighting/wanted_shadows.shared.h"
#include "render/pixel_kernel.glsl"

layout(binding = 1) uniform sampler2D shape_map;
layout(binding = 2) uniform sampler2D depth_map;
layout(binding = 3, r32ui) uniform uimage2D tile_depths;

/// The lighting may round another way, and so choose another cascade or find another depth.
const float rounding_room = 1e-4;

void want(vec3 position, vec3 normal, bool is_leaf, uint cascade) {
  const ivec2 tiles = imageSize(tile_depths);
  const float texel_share = 1.0 / float(tiles.y * wanted_tile);
  const ShadowPoint point = kernel_shadow_point(position, normal, is_leaf, texel_share, cascade);
  const float deepest_tap = length(point.depth_slope) * widest_penumbra(point.width, texel_share);
  const uint depth = floatBitsToUint(max(point.depth - deepest_tap - rounding_room, 0.0));
  const ivec2 tile = clamp(ivec2(point.uv * vec2(tiles)), ivec2(0), tiles - 1);
  if (point.presence > 0.0 && depth < imageLoad(tile_depths, tile).x) {
    imageAtomicMin(tile_depths, tile, depth);
  }
}

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = textureSize(depth_map, 0);
  const float depth = is_outside(pixel, size) ? sky_depth : texelFetch(depth_map, pixel, 0).x;
  if (depth >= sky_depth) {
    return;
  }
  const vec4 shape = texelFetch(shape_map, pixel, 0);
  const vec3 position =
      clear_of_itself(local_position(centre_of(pixel, size), depth), shape, float(size.y));
  const float margin = dithered_margin(pixel_dither(vec2(pixel)));
  const uint finest = cascade_at(position, margin + rounding_room, view.cascade_count);
  const uint coarsest = cascade_at(position, margin - rounding_room, view.cascade_count);
  for (uint cascade = finest; cascade <= coarsest; ++cascade) {
    want(position, from_octahedron(shape.xy), unpack_airiness(shape).translucency > 0.0, cascade);
  }
}
