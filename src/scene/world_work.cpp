#include "scene/world_work.hpp"

#include "core/text.hpp"
#include "gui/icons.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {
namespace {

void forget_worlds_from(SceneState& scene, Ticks time) {
  scene.camera.forget_after(time);
  scene.forget_from(time);
}

}  // namespace

void work_worlds(SceneState& scene, Ticks time, const ToolEvent& event) {
  scene.tools.play(time, event, scene.worlds);
  forget_worlds_from(scene, time);
}

void work_worlds(SceneState& scene, Ticks time, const ResetEvent& event) {
  for (const World* world : scene.tools.play(time, event, scene.worlds)) {
    for (const std::string& path : world->restored) {
      const Parameter& parameter = find_parameter(scene.parameters, path);
      if (!scene.links.sets(parameter)) {
        scene.set(time, parameter, parameter.initial);
      }
    }
  }
  forget_worlds_from(scene, time);
}

std::optional<ToolChoice> tool_in_hand(const Worlds& worlds) {
  for (const World& world : worlds.all()) {
    if (const std::optional<std::size_t> tool = world.moment.hold.tool) {
      return ToolChoice{&world, *tool};
    }
  }
  return std::nullopt;
}

std::optional<ToolChoice> find_tool(const Worlds& worlds, std::string_view id,
                                    const World* preferred) {
  std::optional<ToolChoice> found;
  for (const World& world : worlds.all()) {
    for (std::size_t index = 0; index < world.tools.size(); ++index) {
      if (equal_ignoring_case(world.tools[index].id, id) && (!found || &world == preferred)) {
        found = {&world, index};
      }
    }
  }
  return found;
}

std::string_view icon_of(const WorldTool& tool) {
  const gui::Icon* icon = gui::find_icon(tool.icon.empty() ? tool.id : tool.icon);
  return icon != nullptr ? icon->name : "tool";
}

}  // namespace cantrip
