#version 460
// The first half of a layer's Fourier sum: along z, for each wavenumber in x. It writes the sum and
// its rate in z. A layer has so few waves that a fast transform would gain nothing.

#include "kits/water/gpu/complex.glsl"
#include "kits/water/gpu/water_view.shared.h"
#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D mode_map;
layout(binding = 1) uniform writeonly image2D row_image;

void main() {
  const ivec2 texel = this_pixel();
  const ivec2 size = imageSize(row_image);
  if (is_outside(texel, size)) {
    return;
  }
  const float z = centre_of(texel, size).y;
  const vec2 onward = phasor(z);
  vec2 turn = phasor(-z * float(wave_modes));
  vec4 sum = vec4(0.0);
  for (int mode = -wave_modes; mode <= wave_modes; ++mode) {
    const vec2 term = times(texelFetch(mode_map, ivec2(texel.x, mode + wave_modes), 0).xy, turn);
    sum += vec4(term, times_i(term) * float(mode));
    turn = times(turn, onward);
  }
  imageStore(row_image, texel, sum);
}
