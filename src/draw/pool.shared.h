// The rows of `Mark::own` in a mark of the style `mark_pool`. Phases and angles are in radians.
#ifndef CANTRIP_DRAW_POOL_SHARED_H
#define CANTRIP_DRAW_POOL_SHARED_H

#include "draw/mark.shared.h"

CANTRIP_SHARED_BEGIN

const int pool_rim = 0;      ///< Raggedness, the cover of the foam, and its heat.
const int pool_ripples = 1;  ///< Steepness, wavelength and phase.
const int pool_depths = 2;   ///< Heat, depth, twist, and how far the currents have turned.

CANTRIP_SHARED_END

#endif
