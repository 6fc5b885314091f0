#version 460
// Shifts the lit scene by what the refracting primitives left with inking_bend.

#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D bends;
layout(binding = 1) uniform sampler2D scene_colors;
layout(binding = 2) uniform sampler2D scene_depths;
layout(binding = 3, rgba16f) writeonly uniform image2D refracted;

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(refracted);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec3 bend = texelFetch(bends, pixel, 0).xyz;
  const vec2 source = centre_of(pixel, size) + bend.xy / vec2(size);
  // What stands in front of the refracting surface cannot be seen through it.
  const bool is_behind = textureLod(scene_depths, source, 0.0).x * bend.z > length(bend.xy);
  imageStore(
      refracted, pixel,
      is_behind ? textureLod(scene_colors, source, 0.0) : texelFetch(scene_colors, pixel, 0));
}
