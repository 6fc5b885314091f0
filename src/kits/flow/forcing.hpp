#pragma once

#include <optional>

#include "core/math.hpp"
#include "core/time.hpp"

namespace cantrip::flow {

/// In metres a second.
inline constexpr double one_mm_an_hour = 1e-3 / 3600.0;

/// All that is being done to the water. Its times are the water's own.
struct Forcing {
  double rain = 0.0;  ///< In metres a second.
  double loss = 0.0;  ///< Likewise, to the ground and the air.
  double spring_gain = 1.0;
  float friction = 0.0F;

  std::optional<std::size_t> tool;  ///< Among the plan's, if one is acting.
  vec2 tool_at{0.0F};
  Ticks pressed = 0;  ///< When it began to.

  std::optional<Ticks> breached;  ///< When the dams began to give way.

  bool operator==(const Forcing&) const = default;
};

/// A forcing, which holds until the next.
struct Stretch {
  Ticks since = 0;
  Forcing forcing;
  std::uint64_t digest = 0;  ///< Of it, and of all before it since the last reset.
};

}  // namespace cantrip::flow
