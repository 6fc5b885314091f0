#version 460
// A fixed amount of arithmetic, against which other timings on the same machine can be judged.

#include "render/noise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8) uniform writeonly image2D picture;

const int look_ups = 24;

void main() {
  const ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  vec2 point = vec2(pixel) / 64.0;
  float sum = 0.0;
  for (int look_up = 0; look_up < look_ups; ++look_up) {
    sum += value_noise(point);
    point = point * 1.07 + 17.3;
  }
  imageStore(picture, pixel, vec4(sum / float(look_ups)));
}
