#ifndef CANTRIP_RENDER_LIGHTING_LIGHT_GRID_SHARED_H
#define CANTRIP_RENDER_LIGHTING_LIGHT_GRID_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

// The view is cut into this many columns, rows and depth slices. Each has a mask with a bit for
// each light that reaches it, and the lights of a pixel are the AND of its three masks. Word w of
// every mask is stored together: the columns', then the rows', then the slices'.
const uint light_grid_cuts = 32U;
const uint lights_per_word = 32U;

/// Slice n starts at a depth of 2 ^ (n / slices_per_octave) - 1 metres. The last has no end.
const float slices_per_octave = 4.0F;

CANTRIP_SHARED_END

#endif
