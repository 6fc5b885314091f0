#version 460
// Writes the pixels that the effects changed into the host's picture, seen through their haze.

#include "render/host/host_coding.glsl"
#include "render/noise.glsl"

layout(binding = 1) uniform sampler2D host_light;
layout(binding = 2) uniform sampler2D scene;
layout(binding = 3) uniform sampler2D haze_offsets;
layout(location = 0) out vec4 out_color;

void main() {
  const ivec2 pixel = ivec2(gl_FragCoord.xy);
  const vec2 uv = gl_FragCoord.xy / vec2(textureSize(scene, 0));
  const vec2 offset = textureLod(haze_offsets, uv, 0.0).xy * coding.haze;
  const vec3 light = offset == vec2(0.0) ? texelFetch(scene, pixel, 0).rgb
                                         : textureLod(scene, uv + offset, 0.0).rgb;
  if (light == texelFetch(host_light, pixel, 0).rgb) {
    discard;
  }
  out_color = vec4(host_from_light(light, pixel_dither(vec2(pixel))), 1.0);
}
