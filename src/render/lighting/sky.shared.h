#ifndef CANTRIP_RENDER_LIGHTING_SKY_SHARED_H
#define CANTRIP_RENDER_LIGHTING_SKY_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

// The sky's reflections are an octahedral map. Roughness rises evenly from 0 to 1 down its mips.
const uint sky_map_side = 256U;
const uint sky_map_mips = 6U;

CANTRIP_SHARED_END

#endif
