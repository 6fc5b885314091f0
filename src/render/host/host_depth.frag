#version 460
// Writes the depth of the effects' opaque surfaces into the host's, where they are the nearest.

#include "render/host/host_coding.glsl"

layout(binding = 1) uniform sampler2D host_depths;
layout(binding = 2) uniform sampler2D scene_depths;

void main() {
  const ivec2 pixel = ivec2(gl_FragCoord.xy);
  const float depth = texelFetch(scene_depths, pixel, 0).x;
  if (depth >= texelFetch(host_depths, pixel, 0).x) {
    discard;
  }
  gl_FragDepth = host_from_metres(depth);
}
