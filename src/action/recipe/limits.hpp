// What the reader of actions allows, which their JSON Schema states too.
#pragma once

#include <cstddef>

namespace cantrip {

/// In seconds: for the motion, and for each time that a file names.
inline constexpr double longest_action = 3600.0;

inline constexpr std::size_t most_steps = 256;
inline constexpr std::size_t most_cues = 256;

/// Passes and markers, over all repeats.
inline constexpr std::size_t most_motion_boundaries = 65'536;

}  // namespace cantrip
