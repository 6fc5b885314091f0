#version 460
// A heat map of the layers in each pixel.

#include "render/debug/debug_kernel.glsl"

layout(binding = 3) uniform sampler2D scene_light;
layout(binding = 4) uniform sampler2D layers_in_air;
layout(binding = 5) uniform sampler2D layers_on_ground;

/// How much of the grey picture shows through the heat. It lightens, and keeps the hue.
const float scene_share = 0.3;

vec3 show(ivec2 pixel) {
  const float grey = dim_grey(texelFetch(scene_light, pixel, 0).rgb);
  const float layers =
      texelFetch(layers_in_air, pixel, 0).x + surface_texel(layers_on_ground, pixel).x;
  if (layers == 0.0) {
    return vec3(grey);
  }
  return legend_color(layers, layers_at_first_stop, layers_stop_ratio) + scene_share * grey;
}
