#version 460
// The second half of a layer's Fourier sum. It writes the height, its gradient in the tile's axes,
// and how near the water is to breaking. A layer's band is narrow, so its crests can be sharpened
// by the harmonics of Stokes, "On the Theory of Oscillatory Waves" (1847), and it stays a height.

#include "kits/water/gpu/complex.glsl"
#include "kits/water/gpu/water_view.shared.h"
#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D row_map;
layout(binding = 1) uniform writeonly image2D layer_image;
layout(push_constant) uniform Push {
  WaveBand band;
};

/// The amplitude in deviations, on a crest and for some way behind it.
float breaking_of(vec2 wave) {
  const float behind = -atan(wave.y, wave.x + 1e-12) / pi;
  const float trail = smoothstep(-0.25, 0.0, behind) * (1.0 - smoothstep(0.6, 1.0, behind)) *
                      mix(0.6, 1.0, exp(-5.0 * max(behind, 0.0)));
  return length(wave) / band.deviation * trail;
}

void main() {
  const ivec2 texel = this_pixel();
  const ivec2 size = imageSize(layer_image);
  if (is_outside(texel, size)) {
    return;
  }
  const float x = centre_of(texel, size).x;
  const vec2 onward = phasor(x);
  vec2 turn = phasor(-x * float(wave_modes));
  vec2 wave = vec2(0.0);
  vec4 rates = vec4(0.0);
  for (int mode = -wave_modes; mode <= wave_modes; ++mode) {
    const vec4 row = texelFetch(row_map, ivec2(mode + wave_modes, texel.y), 0);
    const vec2 term = times(row.xy, turn);
    wave += term;
    rates += vec4(times_i(term) * float(mode), times(row.zw, turn));
    turn = times(turn, onward);
  }
  rates *= tau / band.side;

  vec2 steep = wave * band.sharpness;
  steep *= inversesqrt(1.0 + 3.0 * dot(steep, steep));
  const vec2 squared = times(steep, steep);
  const vec2 shape = vec2(1.0, 0.0) + 0.5 * steep + 0.375 * squared;
  const vec2 lean = vec2(1.0, 0.0) + steep + 1.125 * squared;
  imageStore(layer_image, texel,
             vec4(times(wave, shape).x, times(rates.xy, lean).x, times(rates.zw, lean).x,
                  breaking_of(wave)));
}
