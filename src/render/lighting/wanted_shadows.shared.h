// Most of a cascade shades nothing that is in view. So each tile of the cascades that kernels draw
// into starts at the depth of the farthest surface that will read it, or else nearer than anything,
// and whatever lies behind that is skipped as hidden. This is the receiver mask of Bittner et al.,
// "Shadow Caster Culling for Efficient Shadow Mapping" (2011).
#ifndef CANTRIP_RENDER_LIGHTING_WANTED_SHADOWS_SHARED_H
#define CANTRIP_RENDER_LIGHTING_WANTED_SHADOWS_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// The texels along each side of a tile.
const int wanted_tile = 4;

/// The depth of a tile that nothing reads.
const float unwanted_depth = 1e9F;

CANTRIP_SHARED_END

#endif
