#pragma once

#include <optional>
#include <string>

#include "core/math.hpp"

namespace cantrip {

/// Takes up one of a world's tools, uses it, or puts it away. It holds until the next such event.
struct ToolEvent {
  std::optional<std::string> tool;  ///< With none, the hand is empty.
  std::optional<dvec2> at;          ///< Where it acts. With none it is only held.
  std::string world;                ///< Empty for the first that has the tool.
};

/// Puts what a world integrates back as it was at time 0.
struct ResetEvent {
  std::string world;  ///< Empty for all that can be reset.
};

}  // namespace cantrip
