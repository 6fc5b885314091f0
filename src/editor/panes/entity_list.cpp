#include "editor/panes/entity_list.hpp"

#include <utility>

#include "core/text.hpp"
#include "editor/commands/scenario_commands.hpp"
#include "editor/panes/layer_list.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"
#include "scene/scenario.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float entity_row_height = 26.0F;
constexpr float entity_indent = 12.0F;

/// By how their names start.
constexpr auto host_type_icons = std::to_array<std::pair<std::string_view, Icon>>({
    {"include", Icon::nested},
    {"camera", Icon::camera},
    {"view", Icon::eye},
    {"caster", Icon::figure},
    {"link", Icon::link},
    {"handheld", Icon::phone},
    {"hud", Icon::flag},
    {"sound", Icon::sound},
});

bool is_include_row(const EntityOutline::Row& row) {
  return equal_ignoring_case(row.type, include_type);
}

void draw_scenario_head(Studio& studio, Box row) {
  const Touch state = touch("scenario", row);
  if (state.pressed) {
    studio.later([](Studio& own) { own.select(EntityPick{}); });
  }
  const bool is_selected = studio.selection.entity == EntityPick{};
  draw_row_ground(row, is_selected, state.lit());
  icon(row.cut_left(px(30.0F)).centre(), Icon::file, is_selected ? ink::accent : ink::label);
  const ShortText count = count_text(studio.entities.rows().size());
  row.cut_right(px(metric::gap));
  text(row.cut_right(text_width(Font::small, count) + px(4.0F)), Font::small, ink::faint, count,
       Align::right);
  text(row, Font::strong, is_selected ? ink::accent : ink::text, studio.scenario_files.title());
}

void draw_entity_tools(Studio& studio, const Box& box) {
  ButtonRow tools(box);
  const EntityOutline::Row* row = studio.entity();
  const bool is_empty = studio.entities.rows().empty();
  if (tools.add_left("add", {.title = "Add entity",
                             .shape = Icon::plus,
                             .hint = "Lists every type",
                             .key = studio.key(KeyAction::add_layer),
                             .style = is_empty ? Button::Style::primary : Button::Style::framed})) {
    studio.later(choose_new_entity);
  }
  if (tools.add_right("delete", {.shape = Icon::trash,
                                 .hint = "Delete the entity",
                                 .key = studio.key(KeyAction::remove),
                                 .is_enabled = row != nullptr && row->pick.is_own()})) {
    studio.later(delete_selected_entity);
  }
  if (tools.add_right("duplicate", {.shape = Icon::copy,
                                    .hint = "Duplicate the entity",
                                    .key = studio.key(KeyAction::duplicate),
                                    .is_enabled = row != nullptr})) {
    studio.later(duplicate_selected_entity);
  }
}

void draw_entity_menu(Studio& studio, const Box& anchor) {
  Menu menu("entity", anchor, px(208.0F));
  const EntityOutline::Row* row = studio.entity();
  if (!menu || row == nullptr) {
    return;
  }
  const bool is_own = row->pick.is_own();
  const auto add = [&](const Menu::Item& item, Studio::Command command) {
    if (menu.item(item)) {
      studio.later(std::move(command));
    }
  };
  add({.title = "Rename…", .note = studio.key(KeyAction::rename), .is_enabled = is_own},
      ask_to_rename_entity);
  add({.title = "Edit as JSON…", .is_enabled = is_own},
      [](Studio& own) { ask_for_entity_json(own, ""); });
  add({"Duplicate", studio.key(KeyAction::duplicate)}, duplicate_selected_entity);
  add({"Copy", studio.key(KeyAction::copy)}, copy_selected_entity);
  add({"Paste below", studio.key(KeyAction::paste)}, paste_entities);
  menu.divider();
  add({.title = "Move up", .is_enabled = is_own},
      [](Studio& own) { shift_selected_entity(own, -1); });
  add({.title = "Move down", .is_enabled = is_own},
      [](Studio& own) { shift_selected_entity(own, 1); });
  menu.divider();
  add({.title = "Delete", .note = studio.key(KeyAction::remove), .is_enabled = is_own},
      delete_selected_entity);
}

void draw_entity_words(const EntityOutline::Row& row, Box words, bool is_selected) {
  const Fade fade(row.is_left_out ? 0.55F : 1.0F);
  const Icon shape = icon_of_entity(row.type);
  icon(words.cut_left(px(28.0F)).point({0.47F, 0.5F}), shape,
       is_selected            ? ink::accent
       : shape == Icon::globe ? ink::axis_z
                              : ink::muted);
  words.cut_right(px(6.0F));
  if (row.is_changed) {
    disc(words.cut_right(px(10.0F)).point({0.75F, 0.5F}), 2.5F, ink::accent);
  }
  text(words.cut_left(std::min(text_width(Font::body, row.title), words.width())), Font::body,
       is_selected     ? ink::accent
       : row.depth > 0 ? ink::label
                       : ink::text,
       row.title);
  const std::string_view note = row.is_left_out         ? "left out"
                                : row.title != row.type ? row.type
                                                        : "";
  if (text_width(Font::small, note) + px(6.0F) <= words.width()) {
    text(words, Font::small, ink::faint, note, Align::right);
  }
}

}  // namespace

Icon icon_of_entity(std::string_view type) {
  const KitIndex::Meaning* meaning = scene_kits().find(type);
  if (meaning != nullptr && meaning->world != nullptr) {
    return Icon::globe;
  }
  if (meaning != nullptr && !meaning->homes.empty()) {
    // One of a kind is a block of settings, and the rest are things.
    return meaning->homes.front().type->count == EntityCount::many ? Icon::peak : Icon::sliders;
  }
  for (const auto& [start, shape] : host_type_icons) {
    if (equal_ignoring_case(type.substr(0, start.size()), start)) {
      return shape;
    }
  }
  return Icon::cube;
}

void EntityListPane::catch_up(Studio& studio) {
  const std::span<const EntityOutline::Row> rows = studio.entities.rows();
  if (std::exchange(shown_revision_, studio.entities.revision()) == studio.entities.revision()) {
    return;
  }
  shown_ = studio.entities.matching(search_.query.data());
  if (search_.query.front() == '\0') {
    std::erase_if(shown_, [&](uint place) {
      return rows[place].depth > 0 && closed_.contains(rows[place].pick.tag);
    });
  }
}

std::optional<std::size_t> EntityListPane::place_of(Studio& studio, EntityPick pick) const {
  const EntityOutline::Row* row = studio.entities.find(pick);
  if (row == nullptr) {
    return std::nullopt;
  }
  const auto wanted = static_cast<uint>(row - studio.entities.rows().data());
  const auto found = std::ranges::lower_bound(shown_, wanted);
  return found != shown_.end() && *found == wanted
             ? std::optional<std::size_t>(found - shown_.begin())
             : std::nullopt;
}

void EntityListPane::step_selection(Studio& studio) const {
  const int step = (was_pressed(Key::down) ? 1 : 0) - (was_pressed(Key::up) ? 1 : 0);
  if (step == 0 || shown_.empty() || studio.dialog || frame_state().edited != 0) {
    return;
  }
  const std::optional<std::size_t> place = place_of(studio, *studio.selection.entity);
  const auto next = std::clamp<std::ptrdiff_t>(
      place ? static_cast<std::ptrdiff_t>(*place) + step : 0, 0, std::ssize(shown_) - 1);
  studio.later(
      [pick = studio.entities.rows()[shown_[next]].pick](Studio& own) { own.select(pick); });
}

void EntityListPane::draw_row(Studio& studio, const EntityOutline::Row& row, Box line) {
  const bool is_selected = row.pick == studio.selection.entity;
  draw_row_ground(line, is_selected, is_hovered(line));
  Box words = line.inset(px(2.0F), 0.0F);
  if (row.depth == 0 && is_include_row(row)) {
    const bool is_closed = closed_.contains(row.pick.tag);
    if (icon_button("fold", words.cut_right(px(20.0F)).band(px(20.0F)),
                    is_closed ? Icon::chevron_right : Icon::chevron_down)) {
      if (closed_.erase(row.pick.tag) == 0) {
        closed_.insert(row.pick.tag);
      }
      shown_revision_.reset();
    }
  }
  const Touch state = touch("row", line);
  if (state.pressed || state.right_clicked) {
    studio.later([pick = row.pick](Studio& own) { own.select(pick); });
  }
  if (state.right_clicked) {
    menu_anchor_ = line;
    opens_menu_ = true;
  } else if (state.double_clicked && row.pick.is_own() && !is_include_row(row)) {
    studio.later(ask_to_rename_entity);
  }
  is_dragging_ = is_dragging_ || (state.held && row.pick.is_own() &&
                                  ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(5.0F)));

  // A thread ties members to their include.
  for (int depth = 0; depth < row.depth; ++depth) {
    Box gutter = words.cut_left(px(entity_indent + (depth == 0 ? 4.0F : 0.0F)));
    gutter.cut_right(px(2.0F));
    fill(gutter.cut_right(1.0F), ink::track);
  }
  draw_entity_words(row, words, is_selected);
}

void EntityListPane::follow_drag(Studio& studio, const ScrollArea& area, const Box& box) {
  const std::span<const EntityOutline::Row> rows = studio.entities.rows();
  const float height = px(entity_row_height);
  const vec2 pointer = pointer_position();
  auto gap = static_cast<std::size_t>(std::clamp<float>(
      std::round((pointer.y - area.content().min.y) / height), 0.0F, shown_.size()));
  while (gap < shown_.size() && !rows[shown_[gap]].pick.is_own()) {
    ++gap;
  }
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    Box line = area.content().moved({0.0F, height * static_cast<float>(gap) - px(1.0F)});
    fill(line.cut_top(px(2.0F)), ink::accent, pill);
    area.reveal(Box::around(glm::clamp(pointer, box.min, box.max), {1.0F, px(12.0F)}));
    return;
  }
  is_dragging_ = false;
  const ScenarioSheet& sheet = studio.scenario_files.sheet();
  const std::size_t before = gap < shown_.size()
                                 ? sheet.place_of(rows[shown_[gap]].pick.tag).value()
                                 : sheet.entities().size();
  if (const std::optional<std::size_t> from = sheet.place_of(studio.selection.entity->tag)) {
    studio.later([place = before - (before > *from ? 1 : 0)](Studio& own) {
      move_selected_entity(own, place);
    });
  }
}

void EntityListPane::draw_rows(Studio& studio, const Box& box) {
  const std::span<const EntityOutline::Row> rows = studio.entities.rows();
  const float height = px(entity_row_height);
  const ScrollArea area("entities", box, height * shown_.size(), std::exchange(rewinds_, false));
  const auto line_of = [&](std::size_t place) {
    return Box::at(area.content().min + vec2(0.0F, height * static_cast<float>(place)),
                   {area.content().width(), height});
  };
  const auto first =
      static_cast<std::size_t>(std::max((box.min.y - area.content().min.y) / height, 0.0F));
  const std::size_t end =
      std::min(first + static_cast<std::size_t>(box.height() / height) + 2, shown_.size());
  for (std::size_t place = first; place < end; ++place) {
    const IdScope scope(shown_[place]);
    draw_row(studio, rows[shown_[place]], line_of(place));
  }
  const EntityPick selected = *studio.selection.entity;
  if (is_dragging_) {
    follow_drag(studio, area, box);
  } else if (std::exchange(revealed_, selected) != selected) {
    if (const std::optional<std::size_t> place = place_of(studio, selected)) {
      area.reveal(line_of(*place));
    }
  }
}

void EntityListPane::draw(Studio& studio, const Box& box) {
  const Surface surface("layers", box, Surface::Pointer::stops);
  fill(box, ink::pane);
  fill(Box(box).cut_right(1.0F), ink::hairline);
  Box rest = box;
  rest.cut_left(px(metric::gap));
  rest.cut_top(px(metric::gap));
  Box head = rest.cut_top(px(32.0F));
  head.cut_right(px(metric::padding));
  draw_scenario_head(studio, head);

  Box finder = rest.cut_top(px(36.0F)).band(px(28.0F));
  finder.cut_right(px(metric::padding));
  const SearchBox::Result search = search_.draw(finder, "Find an entity", "");
  if (search.changed) {
    shown_revision_.reset();
    rewinds_ = true;
  }
  catch_up(studio);
  if (search.entered && !shown_.empty()) {
    studio.later(
        [pick = studio.entities.rows()[shown_.front()].pick](Studio& own) { own.select(pick); });
  }
  step_selection(studio);

  Box foot = rest.cut_bottom(px(44.0F));
  foot.cut_right(px(metric::gap));
  draw_entity_tools(studio, foot);
  if (shown_.empty()) {
    paragraph(
        rest.inset(px(10.0F), px(12.0F)), Font::body, ink::muted,
        studio.entities.rows().empty()
            ? "A scenario is a list of entities: a world, what is in it, and views. Add the first."
            : "No entity has that type, name or id.");
  }
  draw_rows(studio, rest);
  if (std::exchange(opens_menu_, false)) {
    ImGui::OpenPopup("entity");
  }
  draw_entity_menu(studio, menu_anchor_);
}

}  // namespace cantrip
