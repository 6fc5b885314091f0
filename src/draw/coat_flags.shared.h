#ifndef CANTRIP_DRAW_COAT_FLAGS_SHARED_H
#define CANTRIP_DRAW_COAT_FLAGS_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint coat_has_texture = 1U << 0U;
const uint coat_has_noise = 1U << 1U;
const uint coat_has_mask = 1U << 2U;
const uint coat_has_color_map = 1U << 3U;
const uint coat_maps_opacity = 1U << 4U;  ///< The colour map alone says how opaque it is.
const uint coat_has_rim = 1U << 5U;       ///< Or a fresnel.
const uint coat_refracts = 1U << 6U;
const uint coat_is_polar = 1U << 7U;
const uint coat_repeats_u = 1U << 8U;
const uint coat_repeats_v = 1U << 9U;
const uint coat_is_lit = 1U << 10U;
const uint coat_is_solid = 1U << 11U;
const uint coat_is_plain = 1U << 12U;  ///< It is one texture, as it was painted, and no more.
const uint coat_shuffles_noise = 1U << 13U;

CANTRIP_SHARED_END

#endif
