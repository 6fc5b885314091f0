// Both of a relief's meshes are rings round a centre, crossed by spokes. A vertex's index is
// ring * spokes + spoke, and relief.vert places it.
#ifndef CANTRIP_RENDER_RELIEF_RELIEF_MESH_SHARED_H
#define CANTRIP_RENDER_RELIEF_RELIEF_MESH_SHARED_H

#include "draw/relief.shared.h"

CANTRIP_SHARED_BEGIN

/// A terrace: its centre, the top and the bottom of its bevel, and its foot.
const uint terrace_rings = 4U;
const uint corner_spokes = 10U;
const uint terrace_spokes = 4U * corner_spokes;

/// The floor that the mounds swell. Its rings lie further apart the further out they are.
const uint swell_rings = 52U;
const uint swell_spokes = 112U;

/// Its instance. A lower one is a terrace.
const uint swell_instance = max_terraces;

/// It reaches this many times the relief's radius, and so overlaps the traced floor round it.
const float swell_overlap = 1.02F;

CANTRIP_SHARED_END

#endif
