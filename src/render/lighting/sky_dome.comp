#version 460
// Writes one mip of the reflections of a day's sky.

#include "render/lighting/daylight.shared.h"
#include "render/octahedral.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform writeonly image2D reflections;
layout(push_constant) uniform Push {
  SkyDome dome;
};

void main() {
  const ivec2 pixel = this_pixel();
  const ivec2 size = imageSize(reflections);
  if (is_outside(pixel, size)) {
    return;
  }
  const float rise = from_octahedron(centre_of(pixel, size) * 2.0 - 1.0).y;
  const float lobe = 0.02 + dome.blur * dome.blur;
  const vec3 sky = mix(dome.horizon, dome.zenith, mix(max(rise, 0.0), 0.5, 0.6 * lobe));
  imageStore(reflections, pixel, vec4(mix(dome.ground, sky, smoothstep(-lobe, lobe, rise)), 1.0));
}
