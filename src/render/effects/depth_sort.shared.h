#ifndef CANTRIP_RENDER_EFFECTS_DEPTH_SORT_SHARED_H
#define CANTRIP_RENDER_EFFECTS_DEPTH_SORT_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint radix_bits = 8U;
const uint radix_digits = 256U;  ///< Also the threads of a group: each looks after one digit.
const uint radix_rounds = 8U;    ///< Entries that each thread takes.
const uint radix_block = radix_digits * radix_rounds;

struct SortStep {
  uint count;
  uint is_first;    ///< The input is bare keys, whose indices are their places.
  uint shift;       ///< Radix: the lowest bit of the digit.
  uint blocks;      ///< Radix: blocks of `radix_block` entries.
  uint run_length;  ///< Merge: of the sorted runs that come in. A power of two.
  uint fan_in;      ///< Merge: runs that become one.
};

CANTRIP_SHARED_END

#endif
