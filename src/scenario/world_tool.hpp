#pragma once

#include <optional>
#include <string>

#include "core/math.hpp"

namespace cantrip {

/// Something that the viewer can take up, and work a world's ground with.
struct WorldTool {
  std::string id;  ///< What a take calls it.
  std::string label;
  std::string help;
  char key = 0;         ///< A digit, or 0 for none.
  float radius = 1.0F;  ///< Of what it works on, in metres.
  std::string icon;     ///< One of the handheld's. If empty, the one that its id names.
};

/// A key that a world asks the window for. It turns a switch, or goes on to the next choice.
struct WorldKey {
  std::string parameter;  ///< Without the world's id.
  std::string title;
  char key = 0;      ///< A letter.
  std::string icon;  ///< One of the handheld's.
};

/// What the viewer is doing with one world's tools.
struct ToolHold {
  std::optional<std::size_t> tool;  ///< Its place among the world's, if one is in hand.
  std::optional<vec2> at;           ///< Where it is acting, as the world's own x and z, if it is.

  bool operator==(const ToolHold&) const = default;
};

}  // namespace cantrip
