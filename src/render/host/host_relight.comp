#version 460
// Changes the host's picture by as much as the effects changed our guess at it, after Debevec,
// "Rendering Synthetic Objects into Real Scenes" (1998). Light that is gained is added. Light that
// is lost is taken as a share, so that soot covers a highlight, and nothing goes below black.

#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D host_light;
layout(binding = 1) uniform sampler2D host_depths;
layout(binding = 2) uniform sampler2D unchanged_light;
layout(binding = 3) uniform sampler2D scene_depths;
layout(binding = 4, rgba16f) uniform image2D scene;

void main() {
  const ivec2 pixel = this_pixel();
  if (is_outside(pixel, imageSize(scene)) ||
      texelFetch(scene_depths, pixel, 0).x < texelFetch(host_depths, pixel, 0).x) {
    return;
  }
  const vec3 shown = texelFetch(host_light, pixel, 0).rgb;
  const vec3 before = texelFetch(unchanged_light, pixel, 0).rgb;
  const vec3 change = imageLoad(scene, pixel).rgb - before;
  const vec3 light = shown + max(change, 0.0) + min(change, 0.0) * shown / max(before, 1e-7);
  imageStore(scene, pixel, vec4(light, 1.0));
}
