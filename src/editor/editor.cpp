#include "editor/editor.hpp"

#include "editor/commands/action_commands.hpp"
#include "editor/commands/capture_commands.hpp"
#include "editor/commands/file_commands.hpp"
#include "editor/commands/layer_commands.hpp"
#include "editor/commands/scenario_commands.hpp"
#include "editor/commands/time_commands.hpp"
#include "editor/dialogs/starter_dialogs.hpp"
#include "editor/handles/cue_marks.hpp"
#include "editor/handles/picking.hpp"
#include "editor/panel/panel.hpp"
#include "editor/panes/notices.hpp"
#include "editor/timeline/flash_lane.hpp"

namespace cantrip {
namespace {

// In points.
constexpr float top_bar_height = 44.0F;
constexpr float layer_list_width = 208.0F;
constexpr float least_viewport_width = 200.0F;
constexpr float pick_radius = 3.0F;

void undo_and_tell(Studio& studio) {
  studio.workspace.finish_step();
  const std::string label(studio.workspace.undo_label());
  studio.workspace.undo();
  studio.tell(label.empty() ? "There is nothing to undo" : "Undid: " + label);
}

void redo_and_tell(Studio& studio) {
  studio.workspace.finish_step();
  const std::string label(studio.workspace.redo_label());
  studio.workspace.redo();
  studio.tell(label.empty() ? "There is nothing to redo" : "Redid: " + label);
}

struct EditorAction {
  KeyAction action;
  void (*command)(Studio&);
  bool needs_panes = false;              ///< Then its key does nothing while they are away.
  void (*on_action)(Studio&) = command;  ///< While an action is being worked on. It may be null.
  void (*on_scenario)(Studio&) = command;
};

constexpr auto editor_actions = std::to_array<EditorAction>({
    {KeyAction::editor, [](Studio& studio) { studio.is_editing = !studio.is_editing; }},
    {KeyAction::undo, undo_and_tell},
    {KeyAction::redo, redo_and_tell},
    {KeyAction::save, save_selection},
    {KeyAction::save_as, save_selection_as},
    {KeyAction::open, ask_to_open},
    {KeyAction::new_effect, [](Studio& studio) { choose_new_effect(studio, false); }},
    {KeyAction::entities, toggle_entities},
    {KeyAction::screenshot, take_screenshot},
    {KeyAction::play, toggle_play},
    {KeyAction::step_back, [](Studio& studio) { step_frames(studio, -1); }},
    {KeyAction::step_forward, [](Studio& studio) { step_frames(studio, 1); }},
    {KeyAction::compare, switch_comparison},
    {KeyAction::rewind, rewind_playhead, true},
    {KeyAction::recast, toggle_recasting, true},
    {KeyAction::loop, toggle_loop, true},
    {KeyAction::loop_from, loop_from_playhead, true},
    {KeyAction::loop_to, loop_to_playhead, true},
    {KeyAction::marker, ask_for_marker, true},
    {KeyAction::add_layer, choose_new_layer, true, choose_new_cue, choose_new_entity},
    {KeyAction::duplicate, duplicate_selected_layer, true, duplicate_selected_part,
     duplicate_selected_entity},
    {KeyAction::copy, copy_selected_layer, true, copy_selected_layer, copy_selected_entity},
    {KeyAction::paste, paste_clipboard_layers, true, nullptr, paste_entities},
    {KeyAction::rename, ask_to_rename_layer, true, ask_to_rename_part, ask_to_rename_entity},
    {KeyAction::remove, delete_selected_layer, true, delete_selected_part, delete_selected_entity},
    {KeyAction::handles, next_handles, true},
});
static_assert(editor_actions.size() ==
              static_cast<int>(KeyAction::ability) - static_cast<int>(KeyAction::editor));

}  // namespace

PaneLayout Editor::layout(uvec2 window_size, float scale, bool has_panel) const {
  PaneLayout panes;
  ui::Box rest{vec2(0.0F), window_size};
  const bool is_editing = studio_.is_editing;
  panes.top = rest.cut_top(
      is_editing ? std::round(std::min(top_bar_height * scale, rest.height() / 5.0F)) : 0.0F);
  panes.panel = rest.cut_right(
      has_panel ? std::min(Panel::width(rest.width(), scale, is_editing), rest.width() - 1.0F)
                : 0.0F);
  panes.timeline =
      rest.cut_bottom(is_editing ? timeline_.height(studio_, window_size.y, scale) : 0.0F);
  const bool has_layers =
      is_editing && rest.width() >= (layer_list_width + least_viewport_width) * scale;
  panes.layers = rest.cut_left(has_layers ? std::round(layer_list_width * scale) : 0.0F);
  panes.viewport = rest;
  return panes;
}

TopBar::Clicks Editor::draw(const PaneLayout& panes, const Camera& camera) {
  draw_variant_frame(studio_, panes.viewport);
  draw_flash_regions(studio_, panes.viewport);
  if (studio_.is_on_action()) {
    draw_cue_marks(studio_, {camera, panes.viewport});
  }
  if (!studio_.dialog) {
    handles_.draw(studio_, {camera, panes.viewport});
    Handles::draw_tools(studio_, panes.viewport);
  }
  if (panes.layers.width() > 0.0F && studio_.is_on_scenario()) {
    entities_.draw(studio_, panes.layers);
  } else if (panes.layers.width() > 0.0F && studio_.is_on_action()) {
    parts_.draw(studio_, panes.layers);
  } else if (panes.layers.width() > 0.0F) {
    layers_.draw(studio_, panes.layers);
  }
  timeline_.draw(studio_, panes.timeline,
                 std::min(ui::px(layer_list_width), std::round(panes.timeline.width() / 3.0F)));
  return top_bar_.draw(studio_, panes.top, panes.panel.width() > 0.0F);
}

void Editor::press_on_scene(const Projection& view, vec2 pointer, float scale) {
  if (handles_.press(studio_, pointer)) {
    return;
  }
  const float radius = pick_radius * scale;
  const bool is_repeat = last_pick_ && glm::distance(*last_pick_, pointer) <= radius;
  last_pick_ = pointer;
  studio_.later([=](Studio& own) { pick_layer(own, view, pointer, radius, is_repeat); });
}

bool Editor::can_rename() const {
  return studio_.is_on_scenario() ? studio_.selection.entity->is_own()
                                  : studio_.is_on_action() || studio_.layer() != nullptr;
}

void Editor::act(KeyAction action) {
  const EditorAction& entry = *std::ranges::find(editor_actions, action, &EditorAction::action);
  const auto command = studio_.is_on_scenario() ? entry.on_scenario
                       : studio_.is_on_action() ? entry.on_action
                                                : entry.command;
  if (command != nullptr && (studio_.is_editing || !entry.needs_panes)) {
    studio_.later(command);
  }
}

}  // namespace cantrip
