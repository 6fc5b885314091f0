#pragma once

#include <cmath>
#include <cstdint>

namespace cantrip {

/// Time in flicks, which divide every common frame and sample rate exactly.
using Ticks = std::int64_t;

inline constexpr Ticks ticks_per_second = 705'600'000;

/// Moving anchors and animated fields are sampled on this grid, whatever the frame rate.
inline constexpr int history_rate = 120;

/// The longest time that a file or an option may name: about 31 years, well inside a Ticks.
inline constexpr double max_seconds = 1e9;

inline Ticks to_ticks(double seconds) {
  return std::llround(seconds * static_cast<double>(ticks_per_second));
}

constexpr double to_seconds(Ticks ticks) {
  return static_cast<double>(ticks) / static_cast<double>(ticks_per_second);
}

}  // namespace cantrip
