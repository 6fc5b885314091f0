// For the kernels that draw a debug view. This takes bindings 0 to 2 and the push constants, and
// defines `main`. The kernel defines `show`. Colours are in encoded sRGB, and reach the screen as
// they are.
#ifndef CANTRIP_RENDER_DEBUG_DEBUG_KERNEL_GLSL
#define CANTRIP_RENDER_DEBUG_DEBUG_KERNEL_GLSL

#include "render/debug/debug.shared.h"
#include "render/math.glsl"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

layout(binding = 1) uniform writeonly image2D display;
layout(binding = 2) uniform sampler2D scene_depths;
layout(push_constant) uniform Push {
  LegendRamp legend;
};

const vec3 empty_sky = vec3(0.04);

vec3 show(ivec2 pixel);

/// Beyond the picture, that of the nearest pixel in it.
float depth_at(ivec2 pixel) {
  return texelFetch(scene_depths, clamp(pixel, ivec2(0), imageSize(display) - 1), 0).x;
}

/// The texel that a pixel takes its depth from, in an image as large as the G-buffer.
vec4 surface_texel(sampler2D map, ivec2 pixel) {
  const vec2 scale = vec2(textureSize(map, 0)) / vec2(imageSize(display));
  return texelFetch(map, ivec2((vec2(pixel) + 0.5) * scale), 0);
}

/// The legend's colour for a value, on a scale that starts at `first` and grows by `ratio` a stop.
vec3 legend_color(float value, float first, float ratio) {
  const float place = log2(value / first) / log2(ratio);
  vec3 color = legend.stops[0].rgb;
  for (uint stop = 1U; stop < legend.count; ++stop) {
    color = mix(color, legend.stops[stop].rgb, saturate(place - float(stop - 1U)));
  }
  return color;
}

/// A grey that opens up the stage's shadows, and stays dim under the brightest flame.
float dim_grey(vec3 light) {
  const float brightest = 0.4;
  const float half_way_light = 0.04;
  const float level = sqrt(max(luminance(light), 0.0));
  return brightest * level / (level + sqrt(half_way_light));
}

void main() {
  if (!is_outside(this_pixel(), imageSize(display))) {
    imageStore(display, this_pixel(), vec4(show(this_pixel()), 1.0));
  }
}

#endif
