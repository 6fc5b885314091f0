#ifndef CANTRIP_RENDER_HOST_HOST_SHARED_H
#define CANTRIP_RENDER_HOST_HOST_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

// What the texels of a host's colour image hold.
const uint host_holds_light = 0U;
const uint host_holds_half_light = 1U;    ///< Which overflows just above 65,000.
const uint host_holds_packed_light = 2U;  ///< The same, with mantissas of 6, 6 and 5 bits.
const uint host_holds_display = 3U;       ///< Tone-mapped sRGB, which the shader must decode.
const uint host_holds_srgb = 4U;          ///< The same, in a format that the device decodes.

/// How a host's images stand for light and depth.
struct HostCoding {
  float depth_at_infinity;  ///< What is stored is this + depth_slope / metres.
  float depth_slope;
  float cleared_depth;  ///< Where the host has drawn nothing.
  float depth_step;     ///< Between two neighbouring stored values, near the cleared one.
  float light_scale;    ///< The host's light, for 1 of ours.
  float haze;           ///< Scales the displacement.
};

CANTRIP_SHARED_END

#endif
