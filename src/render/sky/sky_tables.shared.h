#ifndef CANTRIP_RENDER_SKY_SKY_TABLES_SHARED_H
#define CANTRIP_RENDER_SKY_SKY_TABLES_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uvec2 transmittance_table_size = uvec2(256U, 64U);
const uint bounce_table_side = 32U;
const uvec2 sky_view_table_size = uvec2(192U, 108U);
const uint aerial_table_side = 32U;

/// The range of the last slice of the aerial perspective, in kilometres. Beyond it, pixels march.
const float aerial_table_reach = 32.0F;

/// How many rays one group gathers: for a texel of multiple scattering, and for the ambient light.
const uint bounce_rays = 32U;
const uint ambient_rays = 128U;

struct DiscConstants {
  ivec2 origin;       ///< Of the dispatch, in the G-buffer.
  float pixel_angle;  ///< Of the finished picture.
  uint is_moon;
};

CANTRIP_SHARED_END

#endif
