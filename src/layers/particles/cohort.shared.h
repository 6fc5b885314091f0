// Which particles are alive. It is all integers, so the GPU draws exactly those that the CPU
// counts.
#ifndef CANTRIP_LAYERS_PARTICLES_COHORT_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_COHORT_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

/// Each birth has a fate below this. The lower its fate, the longer a particle lives.
const uint fate_range = 0x80000000U;
/// The golden ratio of that range, by which fates step from one birth to the next. This is
/// Fibonacci hashing: any run of fates is spread evenly, and can be counted without visiting it.
const uint fate_step = 1327217885U;

/// A run of births that share a rate and a range of lives. A "slot" numbers the births that may
/// still be alive in this frame, from the oldest.
struct Cohort {
  uint first;        ///< Its first slot.
  uint dying;        ///< The first slot that is no older than the longest life.
  uint young;        ///< The first slot that is no older than the shortest life.
  uint born_below;   ///< Higher fates are never born, which thins the peak rate.
  uint dying_limit;  ///< At `dying`, only fates below this are still alive.
  uint dying_slope;  ///< How much that limit rises with each slot.
  float shortest_life;
  float longest_life;
};

CANTRIP_SHARED_FUNCTION uint fate_of(uint first_fate, uint slot) {
  return (first_fate + slot * fate_step) & (fate_range - 1U);
}

CANTRIP_SHARED_FUNCTION bool is_alive(Cohort cohort, uint slot, uint fate) {
  const uint dying_limit = cohort.dying_limit + cohort.dying_slope * (slot - cohort.dying);
  return slot >= cohort.dying && fate < (slot < cohort.young ? dying_limit : cohort.born_below);
}

/// A share of the particles to draw is counted in this many steps.
const uint whole_detail = 0x10000U;

/// Only fates below this are drawn. So less detail takes particles away, and changes no other.
CANTRIP_SHARED_FUNCTION uint drawn_below(Cohort cohort, uint detail) {
  const uint limit = (cohort.born_below + (whole_detail - 1U)) / whole_detail * detail;
  return limit < cohort.born_below ? limit : cohort.born_below;
}

/// The life in seconds of a particle that is born.
CANTRIP_SHARED_FUNCTION float life_of(Cohort cohort, uint fate) {
  const float share = float(fate) / (float(cohort.born_below) + 1.0F);
  return cohort.longest_life - (cohort.longest_life - cohort.shortest_life) * share;
}

CANTRIP_SHARED_END

#endif
