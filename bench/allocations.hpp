#pragma once

#include <cstdint>

namespace cantrip {

/// How many times this thread has called operator new. Linking this replaces that operator.
std::uint64_t allocations_so_far();

}  // namespace cantrip
