#pragma once

#include "kits/flow/grid.hpp"
#include "scenario/world_part.hpp"

namespace cantrip::flow {

enum class ToolKind { pour, splash, raise, dig, drain };

struct Tool {
  ToolKind kind = ToolKind::pour;

  /// Cubic metres a second of a pour or a drain. Metres a second that the ground moves at the
  /// centre, or that each blow of a splash drives the water at.
  float rate = 0.0F;

  float radius = 0.0F;
  char key = 0;
  std::string id;
  std::string label;

  bool operator==(const Tool&) const = default;
};

/// A splash that is held down strikes again after this many seconds.
inline constexpr double splash_period = 0.8;

/// How many blows a splash has struck, so long after it was pressed. Each takes a moment.
double blows_struck(double seconds);

EntityType tool_type();

/// One of each kind, sized for the map, with the world's `tool` entities in their place or after.
std::vector<Tool> gather_tools(const PartSetup& setup, const Grid& grid);

WorldTool offer_of(const Tool& tool);

}  // namespace cantrip::flow
