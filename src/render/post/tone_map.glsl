// Stephen Hill's fit to the ACES reference and sRGB output transforms, and the way back.
#ifndef CANTRIP_RENDER_POST_TONE_MAP_GLSL
#define CANTRIP_RENDER_POST_TONE_MAP_GLSL

const mat3 rendering_from_srgb =
    mat3(0.59719, 0.07600, 0.02840, 0.35458, 0.90834, 0.13383, 0.04823, 0.01566, 0.83777);
const mat3 srgb_from_output =
    mat3(1.60475, -0.10208, -0.00327, -0.53108, 1.10813, -0.07276, -0.07367, -0.00605, 1.07602);

/// The transforms show 0.18 as 0.106. This gain brings middle grey back to itself.
const float middle_grey_gain = 1.45;

// The curve is one quadratic over another. These are their terms, from the square down.
const vec3 curve_above = vec3(1.0, 0.0245786, -0.000090537);
const vec3 curve_below = vec3(0.983729, 0.432951, 0.238081);

vec3 tone_map(vec3 color) {
  const vec3 light = rendering_from_srgb * color * middle_grey_gain;
  const vec3 curved = (light * (light + curve_above.y) + curve_above.z) /
                      (light * (curve_below.x * light + curve_below.y) + curve_below.z);
  return clamp(srgb_from_output * curved, 0.0, 1.0);
}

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
