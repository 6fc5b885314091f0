// Stephen Hill's fit to the ACES reference and sRGB output transforms.
#ifndef CANTRIP_RENDER_POST_TONE_CURVE_SHARED_H
#define CANTRIP_RENDER_POST_TONE_CURVE_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const mat3 rendering_from_srgb =
    mat3(0.59719F, 0.07600F, 0.02840F, 0.35458F, 0.90834F, 0.13383F, 0.04823F, 0.01566F, 0.83777F);
const mat3 srgb_from_output = mat3(1.60475F, -0.10208F, -0.00327F, -0.53108F, 1.10813F, -0.07276F,
                                   -0.07367F, -0.00605F, 1.07602F);

/// The transforms show 0.18 as 0.106. This gain brings middle grey back to itself.
const float middle_grey_gain = 1.45F;

// The curve is one quadratic over another. These are their terms, from the square down.
const vec3 curve_above = vec3(1.0F, 0.0245786F, -0.000090537F);
const vec3 curve_below = vec3(0.983729F, 0.432951F, 0.238081F);

CANTRIP_SHARED_FUNCTION vec3 tone_map(vec3 color) {
  const vec3 light = rendering_from_srgb * color * middle_grey_gain;
  const vec3 curved = (light * (light + curve_above.y) + curve_above.z) /
                      (light * (curve_below.x * light + curve_below.y) + curve_below.z);
  return clamp(srgb_from_output * curved, 0.0F, 1.0F);
}

CANTRIP_SHARED_END

#endif
