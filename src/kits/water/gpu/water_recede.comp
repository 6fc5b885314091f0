#version 460
// Moves the scene's depth from the water's surface to as far as can be seen into it, so that the
// effects of whoever wades there are drawn, behind what the surface mirrors.

#include "kits/water/gpu/crossing.glsl"
#include "kits/water/gpu/water.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 1, r32f) uniform image2D scene_depths;
layout(binding = 22) uniform sampler2D crossing_map;
layout(binding = 23) uniform sampler2D facet_map;

/// How far under the surface effects show, in metres.
const float effects_depth = 1.1;

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(scene_depths);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const Crossing crossing = crossing_at(crossing_map, texel_under(crossing_map, uv));
  if (crossing.depth < sky_depth && imageLoad(scene_depths, pixel).x == crossing.depth) {
    const float fall = max(-own_direction(view_ray(uv)).y, 0.1);
    const float seen = facet_at(facet_map, uv).gloss * effects_depth / fall;
    imageStore(scene_depths, pixel, vec4(min(crossing.depth + seen, crossing.behind)));
  }
}
