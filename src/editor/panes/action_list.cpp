#include "editor/panes/action_list.hpp"

#include <utility>

#include "assets/model_names.hpp"
#include "author/marker_edits.hpp"
#include "editor/commands/action_commands.hpp"
#include "editor/panes/layer_ink.hpp"
#include "editor/panes/layer_list.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float part_row_height = 26.0F;
constexpr float part_heading_height = 24.0F;

bool can_duplicate(const ActionPart& part) {
  return part.kind == ActionPart::Kind::step || part.kind == ActionPart::Kind::cue;
}

void draw_action_head(Studio& studio, Box row) {
  const Touch state = touch("action", row);
  if (state.pressed) {
    studio.later([](Studio& own) { own.select(ActionPart{}); });
  }
  const bool is_selected = studio.selection.part->kind == ActionPart::Kind::whole;
  draw_row_ground(row, is_selected, state.lit());
  icon(row.cut_left(px(30.0F)).centre(), Icon::figure, is_selected ? ink::accent : ink::label);
  text(row, Font::strong, is_selected ? ink::accent : ink::text, studio.scene().action()->name);
}

void draw_part_tools(Studio& studio, const Box& box) {
  ButtonRow tools(box);
  const ActionPart& part = *studio.selection.part;
  const bool is_empty = studio.scene().action()->cues.empty();
  if (tools.add_left("add", {.title = "Add cue",
                             .shape = Icon::plus,
                             .hint = "Binds an effect to the action, at a paused playhead",
                             .key = studio.key(KeyAction::add_layer),
                             .style = is_empty ? Button::Style::primary : Button::Style::framed})) {
    studio.later(choose_new_cue);
  }
  if (tools.add_right("delete", {.shape = Icon::trash,
                                 .hint = "Delete",
                                 .key = studio.key(KeyAction::remove),
                                 .is_enabled = part.kind != ActionPart::Kind::whole})) {
    studio.later(delete_selected_part);
  }
  if (tools.add_right("duplicate", {.shape = Icon::copy,
                                    .hint = "Duplicate",
                                    .key = studio.key(KeyAction::duplicate),
                                    .is_enabled = can_duplicate(part)})) {
    studio.later(duplicate_selected_part);
  }
}

}  // namespace

void draw_part_menu(Studio& studio, const char* name, const Box& anchor) {
  Menu menu(name, anchor, px(196.0F));
  if (!menu || !studio.is_on_action()) {
    return;
  }
  const auto add = [&](const Menu::Item& item, void (*command)(Studio&)) {
    if (menu.item(item)) {
      studio.later(command);
    }
  };
  if (studio.cue()) {
    add({"Edit its effect"}, open_cue_effect);
  }
  add({"Rename…", studio.key(KeyAction::rename)}, ask_to_rename_part);
  if (can_duplicate(*studio.selection.part)) {
    add({"Duplicate", studio.key(KeyAction::duplicate)}, duplicate_selected_part);
  }
  menu.divider();
  add({"Delete", studio.key(KeyAction::remove)}, delete_selected_part);
}

void ActionList::catch_up(Studio& studio) {
  const std::array revisions{studio.scene().edition(), studio.workspace.revision(),
                             studio.effect_files.revision()};
  if (std::exchange(revisions_, revisions) == revisions) {
    return;
  }
  const Action& action = *studio.scene().action();
  const std::vector<Clip>& clips = action.motion->model()->clips;
  rows_.clear();
  std::string_view heading = "Cues";
  for (const ActionCue& cue : action.cues) {
    rows_.push_back({std::exchange(heading, {}), ActionPart::of_cue(cue.id),
                     icon_of_placement(cue.settings.placement), ink_of_cue(cue), cue.effect->name(),
                     studio.effect_files.is_unsaved(cue.effect->id())});
  }
  heading = "Steps";
  for (const ActionStep& step : action.motion->steps()) {
    rows_.push_back({std::exchange(heading, {}), ActionPart::of_step(step.id), Icon::clip,
                     ink::muted, step.clip != no_index ? telling_name(clips[step.clip]) : ""});
  }
  heading = "Markers";
  for (const ClipMoment& marker : markers_of(studio.action_file()->draft().file, action)) {
    rows_.push_back({std::exchange(heading, {}), ActionPart::of_marker(marker), Icon::flag,
                     ink::muted, telling_name(clips[marker.clip])});
  }
}

void ActionList::draw_rows(Studio& studio, const Box& box) {
  float height = 0.0F;
  for (const Row& row : rows_) {
    height += px(part_row_height) + (row.heading.empty() ? 0.0F : px(part_heading_height));
  }
  const ScrollArea area("parts", box, height, false);
  const bool reveals = revealed_ != studio.selection.part;
  revealed_ = studio.selection.part;

  Box rest = area.content();
  for (const Row& row : rows_) {
    if (!row.heading.empty()) {
      text(rest.cut_top(px(part_heading_height)).moved(px(8.0F, 2.0F)), Font::caps, ink::muted,
           row.heading);
    }
    const IdScope scope(static_cast<std::size_t>(&row - rows_.data()));
    const Box line = rest.cut_top(px(part_row_height));
    const Touch state = touch("row", line);
    const bool is_selected = row.part == studio.selection.part;
    if (state.pressed || state.right_clicked) {
      studio.later([part = row.part](Studio& own) { own.select(part); });
    }
    if (state.double_clicked) {
      studio.later(ask_to_rename_part);
    } else if (state.right_clicked) {
      ImGui::OpenPopup("part");
    }
    draw_part_menu(studio, "part", line);
    if (reveals && is_selected) {
      area.reveal(line);
    }

    draw_row_ground(line, is_selected, state.lit());
    Box words = line.inset(px(2.0F), 0.0F);
    icon(words.cut_left(px(28.0F)).point({0.47F, 0.5F}), row.shape, row.color);
    const std::string& title = row.part.id.empty() ? row.part.marker.name : row.part.id;
    text(words.cut_left(std::min(text_width(Font::body, title), words.width())), Font::body,
         is_selected ? ink::accent : ink::text, title);
    words = words.inset(px(6.0F), 0.0F);
    if (row.is_unsaved && words.width() > px(10.0F)) {
      disc(words.cut_right(px(10.0F)).point({0.75F, 0.5F}), 2.5F, ink::accent);
    }
    if (text_width(Font::small, row.note) <= words.width()) {
      text(words, Font::small, ink::faint, row.note, Align::right);
    }
  }
}

void ActionList::draw(Studio& studio, const Box& box) {
  const Surface surface("layers", box, Surface::Pointer::stops);
  fill(box, ink::pane);
  fill(Box(box).cut_right(1.0F), ink::hairline);
  catch_up(studio);

  Box rest = box;
  rest.cut_left(px(metric::gap));
  rest.cut_top(px(metric::gap));
  Box head = rest.cut_top(px(32.0F));
  head.cut_right(px(metric::padding));
  draw_action_head(studio, head);
  Box foot = rest.cut_bottom(px(44.0F));
  foot.cut_right(px(metric::gap));
  draw_part_tools(studio, foot);
  draw_rows(studio, rest);
}

}  // namespace cantrip
