#include "editor/panel/entity_page.hpp"

#include <utility>

#include "author/entity_edits.hpp"
#include "editor/commands/scenario_commands.hpp"
#include "editor/panel/control.hpp"
#include "editor/panel/selection_card.hpp"
#include "editor/panes/entity_list.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"
#include "scene/camera/camera_rig.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float entity_card_border = 6.0F;
constexpr float entity_card_gap = 4.0F;
constexpr float entity_heading_height = 24.0F;
constexpr float entity_title_height = 34.0F;
constexpr float entity_tools_height = 38.0F;
constexpr float entity_inset = 16.0F;

/// Longer JSON is edited in a dialog.
constexpr std::size_t longest_inline_json = 200;

float entity_row_extent(const EntityRow& row) {
  return row.kind == EntityRow::Kind::field ? control_height(row.field) : px(metric::row_height);
}

float entity_card_extent(const EntityCard& card) {
  float height = 2.0F * px(entity_card_border);
  for (const EntityRow& row : card.rows) {
    height += entity_row_extent(row);
  }
  return height + (card.heading.empty() ? 0.0F : px(entity_heading_height));
}

void set_key_later(Studio& studio, const std::string& key, std::optional<JsonValue> value) {
  studio.later([tag = studio.selection.entity->tag, key, value = std::move(value)](Studio& own) {
    set_entity_key(own, tag, key, value);
  });
}

void draw_entity_actions(Studio& studio, const EntityOutline::Row& entity, const Box& box) {
  ButtonRow tools(box, 26.0F);
  const auto add = [&](const char* title, std::string_view hint, Studio::Command command) {
    if (tools.add_left(title, {.title = title, .hint = hint, .style = Button::Style::framed})) {
      studio.later(std::move(command));
    }
  };
  if (entity.pick.is_own() && takes_shot(*entity.json)) {
    add("Set from the camera", "Gives it the place, direction and lens that you see through",
        set_shot_from_camera);
  }
  if (entity.type == "view" && studio.scene().camera().views().find(entity.json->text_of("name"))) {
    add("Go there", "Moves the camera to this view", look_through_selected_view);
  }
  if (entity.pick.is_own()) {
    add("JSON", "Edits the whole entity as text",
        [](Studio& own) { ask_for_entity_json(own, ""); });
    return;
  }
  add("Copy here", "Adds a copy to this scenario, after the include", duplicate_selected_entity);
  if (entity.from->is_on_disk) {
    add("Open its file", "Runs the included scenario, to edit that",
        [file = entity.from->file](Studio& own) { open_scenario(own, scenario_file_at(file)); });
  }
}

float entity_head_extent(Studio& studio, std::string_view help, float width) {
  return px(entity_card_border) + px(entity_title_height) +
         paragraph_size(Font::body, help, width - 2.0F * px(entity_inset)).y +
         px(studio.entity() != nullptr ? entity_tools_height + 10.0F : 14.0F);
}

void draw_entity_head(Studio& studio, std::string_view help, Box box) {
  const EntityOutline::Row* entity = studio.entity();
  draw_section_card(box);
  box = box.inset(px(entity_inset), px(entity_card_border));
  Box title = box.cut_top(px(entity_title_height));
  icon(title.cut_left(px(24.0F)).point({0.3F, 0.5F}),
       entity != nullptr ? icon_of_entity(entity->type) : Icon::file, ink::accent);
  if (entity != nullptr && entity->title != entity->type) {
    text(title.cut_right(text_width(Font::small, entity->type) + px(metric::gap)), Font::small,
         ink::muted, entity->type, Align::right);
  }
  text(title, Font::strong, ink::text,
       entity != nullptr ? std::string(entity->title) : studio.scenario_files.title());
  if (entity != nullptr) {
    draw_entity_actions(studio, *entity, box.cut_bottom(px(entity_tools_height)));
  }
  paragraph(box, Font::body, ink::muted, help);
}

void draw_key_choice(Studio& studio, const EntityRow& row, const Box& line) {
  dropdown_box("choice", line, row.shown);
  Menu menu("choice", line, line.width(), Align::right);
  for (std::size_t index = 0; menu && index < row.choices.size(); ++index) {
    const std::string& choice = row.choices[index];
    if (menu.item({.title = choice, .is_chosen = choice == row.shown})) {
      set_key_later(studio, row.key,
                    index > 0 ? std::optional(JsonValue::of_text(choice)) : std::nullopt);
    }
  }
}

void draw_key_json(Studio& studio, const EntityRow& row, Box line) {
  bool asks = button("expand", line.cut_right(px(24.0F)),
                     {.shape = Icon::braces, .hint = "Edit in a larger box"});
  line.cut_right(px(2.0F));
  if (row.shown.size() > longest_inline_json) {
    const Touch state = touch("long", line);
    fill(line, ink::well, metric::control_radius);
    outline(line, state.lit() ? ink::faint : ink::hairline, metric::control_radius);
    text(line.inset(px(7.0F), 0.0F), Font::body, ink::text,
         std::string_view(row.shown).substr(0, longest_inline_json));
    asks = asks || state.clicked;
  } else if (const auto typed = text_field(
                 "##json", line, {.content = row.shown, .align = Align::left, .framed = true})) {
    studio.later([tag = studio.selection.entity->tag, key = row.key,
                  words = std::string(*typed)](Studio& own) {
      set_entity_key(own, tag, key,
                     words.empty() ? std::nullopt : std::optional(typed_json(words)));
    });
  } else if (row.shown.empty() && frame_state().edited != ImGui::GetID("##json")) {
    text(line.inset(px(7.0F), 0.0F), Font::body, ink::faint, "Not set");
  }
  if (asks) {
    studio.later([key = row.key](Studio& own) { ask_for_entity_json(own, key); });
  }
}

}  // namespace

void EntityPage::draw_field(Studio& studio, const EntityRow& row, const Box& box) {
  const bool is_dragged = dragged_ && dragged_->key == row.key;
  constexpr std::array<std::string_view, 4> keys_on_map{"pos", "dir", "slope", "velocity"};
  const bool is_on_map =
      row.field.type == FieldType::vector2 &&
      (row.field.unit_name == "m" || std::ranges::count(keys_on_map, row.key) > 0);
  const std::optional<SettingRequest> wanted = draw_control(
      {.field = &row.field, .initial = {row.usual}}, is_dragged ? dragged_->value : row.value,
      {.box = box, .is_changed = row.is_changed || is_dragged, .axes = is_on_map ? "XZ" : "XYZ"});
  if (const auto* typed = wanted ? std::get_if<std::string>(&*wanted) : nullptr) {
    // The scenario's reader is the judge, and it may take more than the control does.
    studio.later([tag = pick_.tag, key = row.key, json = json_from_typed(*typed, row.field)](
                     Studio& own) { set_entity_key(own, tag, key, JsonValue::parse(json)); });
  } else if (wanted && std::holds_alternative<std::string>(row.value)) {
    set_key_later(studio, row.key, row.json_for(std::get<Setting>(*wanted).value));
  } else if (wanted) {
    dragged_ = {row.key, std::get<Setting>(*wanted).value};
  }
  if (dragged_ && dragged_->key == row.key && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    set_key_later(studio, row.key, row.json_for(std::exchange(dragged_, std::nullopt)->value));
  }
}

void EntityPage::draw_row(Studio& studio, const EntityRow& row, const Box& box) {
  const IdScope scope(row.title);
  const bool is_fact = row.kind == EntityRow::Kind::fact;
  Box rest = box;
  Box title = rest.cut_left(std::round(box.width() * 0.39F)).cut_top(px(metric::row_height));
  title.cut_left(px(entity_inset));
  title.cut_right(px(14.0F));
  const Box reset = rest.cut_right(px(is_fact ? 8.0F : 24.0F)).cut_top(px(metric::row_height));
  if (!is_fact && (row.is_changed || row.written)) {
    disc({title.min.x - px(7.0F), title.centre().y}, 2.0F,
         row.is_changed ? ink::accent : ink::muted);
  }
  text(title, Font::body, row.is_changed ? ink::text : ink::label, row.title);
  if (!row.help.empty()) {
    hint("help", title, row.help);
  }
  const Box line = rest.inset(px(4.0F), 0.0F).band(px(metric::control_height));
  switch (row.kind) {
    case EntityRow::Kind::field:
      draw_field(studio, row, rest);
      break;
    case EntityRow::Kind::choice:
      draw_key_choice(studio, row, line);
      break;
    case EntityRow::Kind::json:
      draw_key_json(studio, row, line);
      break;
    case EntityRow::Kind::fact:
      text(line.inset(px(7.0F), 0.0F), Font::body, ink::text,
           std::string_view(row.shown).substr(0, longest_inline_json));
      return;
  }

  // It goes back to the saved file first, and from there it is left out.
  const bool is_pointed_at =
      ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
      box.contains(pointer_position());
  if ((row.is_changed || (row.written && is_pointed_at)) &&
      icon_button("reset", Box::around(reset.centre(), px(20.0F, 20.0F)), Icon::reset)) {
    set_key_later(studio, row.key, row.is_changed ? row.saved : std::nullopt);
  }
}

void EntityPage::draw(Studio& studio, const Box& box) {
  const EntityPick pick = *studio.selection.entity;
  studio.entities.rows();
  const bool is_another = std::exchange(pick_, pick) != pick;
  if (std::exchange(revision_, studio.entities.revision()) != studio.entities.revision() ||
      is_another) {
    cards_ = entity_cards(studio);
    dragged_.reset();
  }
  const float head_height =
      entity_head_extent(studio, cards_.help, box.width() - px(metric::padding));
  float height = head_height + 2.0F * px(entity_card_gap);
  for (const EntityCard& card : cards_.cards) {
    height += entity_card_extent(card) + px(entity_card_gap);
  }

  const ScrollArea area("entity", box, height, is_another);
  // What is being typed belongs to what was selected when it began.
  const IdScope scope(pick.tag);
  Box column = area.content();
  draw_entity_head(studio, cards_.help, column.cut_top(head_height));
  for (const EntityCard& card : cards_.cards) {
    column.cut_top(px(entity_card_gap));
    Box rest = column.cut_top(entity_card_extent(card));
    draw_section_card(rest);
    rest.cut_top(px(entity_card_border));
    if (!card.heading.empty()) {
      text(rest.cut_top(px(entity_heading_height)).inset(px(entity_inset), 0.0F), Font::caps,
           ink::muted, card.heading);
    }
    for (const EntityRow& row : card.rows) {
      draw_row(studio, row, rest.cut_top(entity_row_extent(row)));
    }
  }
}

}  // namespace cantrip
