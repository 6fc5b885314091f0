#pragma once

#include <cstddef>

namespace cantrip::limits {

inline constexpr std::size_t nested_includes = 8;
inline constexpr std::size_t native_values = 1'000'000;
inline constexpr std::size_t worlds = 64;
inline constexpr std::size_t grid_side = 8192;  ///< In cells.

/// Past this many, the rest of a scenario's errors are not looked for.
inline constexpr std::size_t scenario_errors = 200;

}  // namespace cantrip::limits
