// The numbers of the shapes that draw/shapes.hpp paints.
#ifndef CANTRIP_DRAW_SHAPES_SHARED_H
#define CANTRIP_DRAW_SHAPES_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

// The generated shapes. A shape's v axis runs from its foot or tail to its tip or head.
const uint shape_soft = 0U;    ///< A round glow.
const uint shape_smoke = 1U;   ///< A ragged, billowing puff.
const uint shape_streak = 2U;  ///< A spark: a bright head and a thinning tail.
const uint shape_leaf = 3U;    ///< A leaf or petal, folded along its rib.
const uint shape_chip = 4U;    ///< An angular piece of debris, with facets.
const uint shape_ring = 5U;    ///< A thin circle.
const uint shape_flame = 6U;   ///< A tongue of fire.

// Sheets, for panels. They repeat along u, stream upward as `phase` grows, and thin out to
// nothing at v = 1. One repeat looks right at about twice the width of the sheet's height.
const uint shape_flame_wall = 7U;
const uint shape_spray_wall = 8U;

// Strands (strand.glsl). They repeat along u, and thin out to nothing at both sides.
const uint shape_bolt = 9U;      ///< A thin, hot core in a halo.
const uint shape_wisp = 10U;     ///< A soft band of silky streaks.
const uint strand_repeats = 2U;  ///< Along u, in a strand's cell.

const uint shape_count = 11U;
const uint shape_variants = 4U;

CANTRIP_SHARED_END

#endif
