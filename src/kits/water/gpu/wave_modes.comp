#version 460
// The complex amplitude of each wave of one layer, at the frame's time. After Tessendorf,
// "Simulating Ocean Water" (2001).

#include "kits/water/gpu/complex.glsl"
#include "kits/water/gpu/water_view.shared.h"
#include "render/noise.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform writeonly image2D mode_image;
layout(push_constant) uniform Push {
  WaveBand band;
};

/// The share of the energy in each radian, for waves at this cosine to the wind: cos^8 of half the
/// angle.
float spreading(float cosine) {
  return pow(saturate(0.5 + 0.5 * cosine), 4.0) * 64.0 / (35.0 * pi);
}

void main() {
  const ivec2 texel = this_pixel();
  if (is_outside(texel, imageSize(mode_image))) {
    return;
  }
  const vec2 mode = vec2(texel - wave_modes);
  const float spacing = tau / band.side;
  const float wavenumber = max(length(mode), 0.1) * spacing;
  const bool is_held = wavenumber > band.lowest && length(mode) <= float(wave_modes);

  const float ratio = band.peak * band.peak / (wavenumber * wavenumber);
  const float density = band.variance * 2.5 * ratio * exp(-1.25 * ratio) / wavenumber;
  const float variance =
      density * spreading(dot(unit_or_zero(mode), band.wind)) * spacing * spacing / wavenumber;

  const vec4 rolls = cell_rolls(mode + 100.0 * float(band.seed));
  const float beats = round(sqrt(9.81 * wavenumber) * band.period / tau);
  const float amplitude = is_held ? sqrt(2.0 * variance) : 0.0;
  imageStore(mode_image, texel, vec4(amplitude * phasor(rolls.x - beats * band.cycle), 0.0, 0.0));
}
