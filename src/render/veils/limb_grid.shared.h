#ifndef CANTRIP_RENDER_VEILS_LIMB_GRID_SHARED_H
#define CANTRIP_RENDER_VEILS_LIMB_GRID_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// The most bodies in one dispatch. Their loops stay within what a software device allows.
const uint most_traced_bodies = 8U;

const int limb_grid_cuts = 48;

/// Which parts of one body can touch each column and each row of the picture. A pixel's parts are
/// the AND of its two masks, as its lights are. A body has four sets of up to 32 parts.
struct LimbGrid {
  uvec4 columns[limb_grid_cuts];
  uvec4 rows[limb_grid_cuts];
};

CANTRIP_SHARED_END

#endif
