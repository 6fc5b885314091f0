#version 460
// The raster path: lays what the quads gathered over the scene.

#include "render/effects/composite.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D gathered;
layout(binding = 1, rgba16f) uniform image2D picture;

void main() {
  const ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (all(lessThan(pixel, imageSize(picture)))) {
    const vec4 effects = texelFetch(gathered, pixel, 0);
    imageStore(picture, pixel, composite(effects.rgb, 1.0 - effects.a, imageLoad(picture, pixel)));
  }
}
