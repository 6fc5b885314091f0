#include "scene/handheld/tool_entries.hpp"

#include "scene/scene_state.hpp"

namespace cantrip {

MenuEntry tool_entry(Menu& menu, const ToolChoice& choice) {
  const WorldTool& tool = choice.tool();
  const auto tap = [&scene = menu.context().scene, choice](Ticks time) {
    if (choice.is_in_hand()) {
      work_worlds(scene, time, ToolEvent{});
      return;
    }
    work_worlds(scene, time, ToolEvent{.tool = choice.tool().id, .world = choice.world->plan->id});
    // While casting, a click is for spells.
    if (scene.camera.mode() == CameraMode::cast) {
      scene.set_mode(time, CameraMode::fly);
    }
  };
  return {{.kind = gui::RowKind::choice,
           .title = tool.label,
           .sub = tool.help,
           .icon = std::string(icon_of(tool))},
          {.refresh = [choice](gui::Row& row) { row.level = choice.is_in_hand() ? 1.0F : 0.0F; },
           .tap = tap}};
}

MenuEntry tools_entry(const World& world, std::string title, std::size_t page) {
  MenuEntry entry = nav_entry(std::move(title), "tool", page);
  entry.role.refresh = [&world](gui::Row& row) {
    const std::optional<std::size_t> held = world.moment.hold.tool;
    row.value = held ? std::string_view(world.tools[*held].label) : "None";
  };
  return entry;
}

void stock_tools(Menu& menu, MenuPage& page, const World& world) {
  page.add_header("");
  for (std::size_t index = 0; index < world.tools.size(); ++index) {
    page.add(tool_entry(menu, {&world, index}));
  }
  page.add_footer("Take one up, and press or drag on the ground.");
}

MenuEntry reset_entry(Menu& menu, const World& world) {
  return {{.kind = gui::RowKind::action, .title = "Reset", .icon = "reset"},
          {.tap = [&scene = menu.context().scene, &world](Ticks time) {
            work_worlds(scene, time, ResetEvent{world.plan->id});
          }}};
}

}  // namespace cantrip
