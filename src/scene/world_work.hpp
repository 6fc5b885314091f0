// What the viewer does to the worlds, whether by a take's event or from the handheld.
#pragma once

#include "scenario/worlds.hpp"
#include "scene/tool_event.hpp"

namespace cantrip {

struct SceneState;

// These throw bad input, and change nothing, if no world has what the event names.
void work_worlds(SceneState& scene, Ticks time, const ToolEvent& event);
void work_worlds(SceneState& scene, Ticks time, const ResetEvent& event);

/// One tool of one world.
struct ToolChoice {
  const World* world = nullptr;
  std::size_t index = 0;

  const WorldTool& tool() const { return world->tools[index]; }
  bool is_in_hand() const { return world->moment.hold.tool == index; }
  bool operator==(const ToolChoice&) const = default;
};

/// At the time that the scene was last brought to.
std::optional<ToolChoice> tool_in_hand(const Worlds& worlds);

/// By its id, in any letter case: the preferred world's if that has one, or else the first.
std::optional<ToolChoice> find_tool(const Worlds& worlds, std::string_view id,
                                    const World* preferred);

/// The name of an icon that there is.
std::string_view icon_of(const WorldTool& tool);

}  // namespace cantrip
