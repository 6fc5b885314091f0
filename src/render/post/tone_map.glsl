// The tone map, the way back from it, and the encoding of sRGB.
#ifndef CANTRIP_RENDER_POST_TONE_MAP_GLSL
#define CANTRIP_RENDER_POST_TONE_MAP_GLSL

#include "render/post/tone_curve.shared.h"

/// The light that `tone_map` shows as this colour. White is about 18, and a pure hue may need less
/// than none of another.
vec3 undo_tone_map(vec3 color) {
  const vec3 curved = inverse(srgb_from_output) * color;
  const vec3 a = curve_above.x - curved * curve_below.x;
  const vec3 b = curve_above.y - curved * curve_below.y;
  const vec3 c = curve_above.z - curved * curve_below.z;
  const vec3 light = (sqrt(b * b - 4.0 * a * c) - b) / (2.0 * a);
  return inverse(rendering_from_srgb) * light / middle_grey_gain;
}

vec3 encode_srgb(vec3 linear) {
  return mix(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, linear * 12.92,
             lessThan(linear, vec3(0.0031308)));
}

vec3 decode_srgb(vec3 encoded) {
  return mix(pow((encoded + 0.055) / 1.055, vec3(2.4)), encoded / 12.92,
             lessThan(encoded, vec3(0.04045)));
}

#endif
