#version 460
// The edges of triangles and the outlines of translucent primitives, over a dim picture.

#include "render/debug/debug_kernel.glsl"

layout(binding = 3) uniform sampler2D scene_light;
layout(binding = 4) uniform sampler2D outlines;

/// The raster depth of the nearest edge, or 0. It is a whole multiple of the picture's size.
layout(binding = 5) uniform sampler2D edge_depths;

const vec3 edge_color = vec3(0.45, 0.95, 1.0);
const vec3 outline_color = vec3(0.9, 0.52, 0.2);

/// An edge is up to a pixel away from where its surface's depth was taken, so it counts as hidden
/// only if it lies behind all the pixels round about.
float farthest_seen(ivec2 pixel) {
  float farthest = 0.0;
  for (int index = 0; index < 9; ++index) {
    farthest = max(farthest, depth_at(pixel + ivec2(index % 3, index / 3) - 1));
  }
  const float rounding = 1.0005;
  return farthest * rounding;
}

float edge_cover(ivec2 pixel) {
  const int scale = textureSize(edge_depths, 0).x / imageSize(display).x;
  const float least_raster_depth = view.near_distance / farthest_seen(pixel);
  float seen = 0.0;
  for (int index = 0; index < scale * scale; ++index) {
    const ivec2 texel = pixel * scale + ivec2(index % scale, index / scale);
    seen += float(texelFetch(edge_depths, texel, 0).x > least_raster_depth);
  }
  return seen / float(scale * scale);
}

vec3 show(ivec2 pixel) {
  const vec3 scene = vec3(dim_grey(texelFetch(scene_light, pixel, 0).rgb));
  const vec3 outlined = mix(scene, outline_color, texelFetch(outlines, pixel, 0).a);
  return mix(outlined, edge_color, edge_cover(pixel));
}
