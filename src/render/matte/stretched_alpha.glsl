// A half float near 1 moves in steps of 1/2048, which is too coarse for the little of a bright
// backdrop that comes through dense, dark smoke. Blending only ever multiplies 1 - alpha, so that
// is carried at a larger scale.
#ifndef CANTRIP_RENDER_MATTE_STRETCHED_ALPHA_GLSL
#define CANTRIP_RENDER_MATTE_STRETCHED_ALPHA_GLSL

const float transmittance_scale = 1024.0;

float stretched_alpha(float transmittance) {
  return 1.0 - transmittance * transmittance_scale;
}

float transmittance_of(float stretched) {
  return (1.0 - stretched) / transmittance_scale;
}

#endif
