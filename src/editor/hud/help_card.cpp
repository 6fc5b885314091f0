#include "editor/hud/help_card.hpp"

#include <utility>

#include "editor/ability_order.hpp"
#include "editor/hud/overlays.hpp"
#include "editor/hud/tool_bar.hpp"
#include "editor/ui/widgets.hpp"

namespace cantrip {
namespace {

using namespace ui;

// In points.
constexpr Range help_column_widths{210.0F, 240.0F};
constexpr float help_gutter = 20.0F;
constexpr float help_row_height = 25.0F;
constexpr float help_heading_height = 34.0F;
constexpr float help_header_height = 44.0F;
constexpr float help_footer_height = 48.0F;
constexpr int most_help_columns = 3;

// In the order of AbilityGroup.
constexpr std::array group_notes{"Press, aim and click", "Tap to switch, or hold",
                                 "Press, then drag a path"};

constexpr auto mouse_hints = std::to_array<KeyHint>({
    {"Click", "Cast"},
    {"Drag", "Draw a stroke"},
    {"Right click", "Cancel"},
    {"Right drag", "Orbit"},
    {"Wheel", "Zoom"},
});

constexpr auto flying_mouse_hints = std::to_array<KeyHint>({
    {"Drag", "Look"},
    {"Wheel", "Speed"},
});

constexpr auto walking_mouse_hints = std::to_array<KeyHint>({
    {"Click", "Look with the mouse"},
    {"Click again", "Use"},
    {"Esc", "Get the pointer back"},
});

constexpr auto gamepad_hints = std::to_array<KeyHint>({
    {"Sticks", "Move, look"},
    {"Triggers", "Fly down, up"},
    {"LB", "Run"},
    {"A, X", "Jump, use"},
    {"Y", "Handheld"},
    {"D-pad, A, B", "Choose on it"},
    {"Back, Start", "Mode, pause"},
});

constexpr auto editor_mouse_hints = std::to_array<KeyHint>({
    {"Click the scene", "Select a layer"},
    {"Right click it", "Animate a field"},
    {"Ctrl+drag", "Snap a handle"},
    {"Ctrl+wheel", "Zoom the timeline"},
    {"Right drag", "Look, or pan time"},
});

std::string_view note_on_group(std::string_view title) {
  for (std::size_t group = 0; group < group_notes.size(); ++group) {
    if (title == title_of(static_cast<AbilityGroup>(group))) {
      return group_notes.at(group);
    }
  }
  return title == tools_title ? "Take up, then click or drag" : "";
}

/// Returns true if the reset button was clicked.
bool draw_help_footer(Box box, const KeyEditor& editor) {
  fill(box.cut_top(1.0F), ink::hairline);
  box = box.inset(px(help_gutter), 0.0F);
  bool clicked = false;
  if (!editor.keys().is_usual()) {
    constexpr std::string_view words = "Reset keys";
    const Box button = box.cut_right(text_width(Font::small, words) + px(20.0F)).band(px(24.0F));
    const Touch state = touch("reset", button);
    fill(button, state.lit() ? ink::track : ink::hover, pill);
    text(button, Font::small, ink::text, words, Align::centre);
    clicked = state.clicked;
    box.cut_right(px(metric::gap));
  }
  const KeyEditor::Notice& notice = editor.notice();
  const std::string_view words =
      notice.text.empty() ? std::string_view("To change a key, click its row and press another")
                          : notice.text;
  const Ink color = notice.is_fault ? ink::danger : notice.text.empty() ? ink::muted : ink::text;
  paragraph(box.band(paragraph_size(Font::small, words, box.width()).y), Font::small, color, words);
  return clicked;
}

}  // namespace

void HelpCard::add_bindings(const Keymap& keys, std::initializer_list<KeyAction> actions) {
  for (const KeyAction action : actions) {
    const KeyBinding& binding = keys.binding_of(action);
    rows_.push_back({binding.title, binding.label, false, &binding});
  }
}

void HelpCard::add_hints(std::string_view heading, std::span<const KeyHint> hints) {
  rows_.push_back({heading, "", true});
  for (const KeyHint& hint : hints) {
    rows_.push_back({hint.meaning, hint.key});
  }
}

void HelpCard::add_slots(const Subject& subject, const Keymap& keys) {
  std::string_view last_group;
  for (const BarSlot& slot : subject.slots) {
    if (std::exchange(last_group, slot.group) != slot.group) {
      rows_.push_back({slot.group, note_on_group(slot.group), true});
    }
    const KeyBinding& binding = subject.mode == CameraMode::cast
                                    ? keys.binding_of_ability(slot.index)
                                    : keys.binding_of_offer(slot.index);
    rows_.push_back({binding.title, binding.label, false, &binding, slot.emblem});
  }
}

void HelpCard::list_rows(const Subject& subject, const Keymap& keys) {
  using enum KeyAction;
  rows_.clear();
  add_slots(subject, keys);
  if (subject.mode == CameraMode::cast) {
    add_hints("Mouse", mouse_hints);
    rows_.push_back({"Caster", "As the camera faces", true});
  } else {
    rows_.push_back({subject.mode == CameraMode::fly ? "Flying" : "Walking", "", true});
  }
  add_bindings(keys, {walk_forward, walk_left, walk_back, walk_right});
  if (subject.mode == CameraMode::fly) {
    add_bindings(keys, {rise, sink, hurry, use});
    add_hints("Mouse", flying_mouse_hints);
  } else if (subject.mode == CameraMode::walk) {
    add_bindings(keys, {hurry, jump, use});
    add_hints("Mouse", walking_mouse_hints);
  }
  rows_.push_back({"Modes", "Each has its own keys", true});
  add_bindings(keys, {fly_mode, walk_mode, cast_mode});
  rows_.push_back({"Window", "", true});
  add_bindings(keys, {handheld, cancel, clear, pause, panel, search, help, quit, editor});
  if (subject.has_gamepad) {
    add_hints("Gamepad", gamepad_hints);
  }
}

void HelpCard::list_editor_rows(const Keymap& keys) {
  rows_.clear();
  for (const KeyBinding& binding : keys.bindings()) {
    if (binding.action == KeyAction::editor) {
      const KeyBinding& closer = keys.editor_closer();
      rows_.push_back({"Work", "", true});
      rows_.push_back({"Play mode", closer.label, false, &closer});
    } else if (binding.action == KeyAction::play) {
      rows_.push_back({"Time", "", true});
    } else if (binding.action == KeyAction::add_layer) {
      rows_.push_back({"Layers", "Cues and entities too", true});
    }
    if (is_editor_action(binding.action) && binding.action != KeyAction::editor) {
      rows_.push_back({binding.title, binding.label, false, &binding});
    }
  }
  add_hints("Mouse", editor_mouse_hints);
}

float HelpCard::place_rows(int columns) {
  const float column_length = static_cast<float>(rows_.size()) / static_cast<float>(columns);
  float tallest = 0.0F;
  vec2 place{0.0F};
  for (auto row = rows_.begin(); row != rows_.end(); ++row) {
    if (row->is_heading) {
      // A section goes whole into the column where its middle would fall.
      const auto end = std::ranges::find(row + 1, rows_.end(), true, &Row::is_heading);
      const float middle = 0.5F * static_cast<float>((row - rows_.begin()) + (end - rows_.begin()));
      if (place.y > 0.0F && middle > (place.x + 1.0F) * column_length) {
        place = {place.x + 1.0F, 0.0F};
      }
    }
    row->place = place;
    place.y += px(row->is_heading ? help_heading_height : help_row_height);
    tallest = std::max(tallest, place.y);
  }
  return tallest + px(metric::padding);
}

bool HelpCard::draw_row(const Row& row, Box box, const KeyEditor& editor) {
  if (row.is_heading) {
    box.cut_bottom(px(3.0F));
    fill(box.cut_bottom(1.0F), ink::hairline);
    box = box.cut_bottom(px(22.0F));
    text(box.cut_left(text_width(Font::caps, row.title)), Font::caps, ink::label, row.title);
    text(box, Font::small, ink::muted, row.detail, Align::right);
    return false;
  }
  const Box whole = box.inset(-px(6.0F), 0.0F);
  const Touch state = row.binding != nullptr ? touch("row", whole) : Touch{};
  const bool listens = row.binding != nullptr && row.binding == editor.listener();
  if (listens || state.lit()) {
    fill(whole, listens ? faded(ink::accent, 0.16F) : ink::hover, metric::control_radius);
  }
  if (row.emblem.glyph != nullptr) {
    const Box square = Box::around(box.cut_left(px(26.0F)).point({0.35F, 0.5F}), px(18.0F, 18.0F));
    row.emblem.draw(square, row.emblem.color, 1.1F);
  }
  const std::string_view key = listens ? "Press a key" : row.detail.empty() ? "None" : row.detail;
  const vec2 size = key_cap_size(key) + px(4.0F, 0.0F);
  const Box cap = box.cut_right(size.x).band(size.y);
  if (row.binding == nullptr || (row.detail.empty() && !listens)) {
    text(cap, Font::small, row.binding == nullptr ? ink::label : ink::danger, key, Align::right);
  } else {
    key_cap(cap, key, listens);
  }
  text(box, Font::body, ink::text, row.title);
  return state.clicked;
}

HelpCard::Clicks HelpCard::draw(const Subject& subject, const KeyEditor& editor, const Box& area) {
  list_rows(subject, editor.keys());
  return draw_rows(editor, area, faded(ink::panel, 0.6F));
}

HelpCard::Clicks HelpCard::draw_editor_keys(const KeyEditor& editor, const Box& area) {
  list_editor_rows(editor.keys());
  return draw_rows(editor, area, ink::popup);
}

HelpCard::Clicks HelpCard::draw_rows(const KeyEditor& editor, const Box& area, Ink ground) {
  const float gutter = px(help_gutter);
  const float room = area.width() - gutter;
  const int columns = std::clamp(static_cast<int>(room / (px(help_column_widths.min) + gutter)), 1,
                                 most_help_columns);
  const float pitch =
      std::min(px(help_column_widths.max) + gutter, std::floor(room / static_cast<float>(columns)));
  const float height = place_rows(columns);
  const vec2 wanted{pitch * static_cast<float>(columns) + gutter,
                    height + px(help_header_height) + px(help_footer_height)};
  Box box = Box::around(area.centre(), glm::min(wanted, area.size()));

  const Surface surface("help", box, Surface::Pointer::stops);
  Surface::bring_to_front();
  card(box, 16.0F);
  fill(box, ground, 16.0F);
  outline(box, ink::hairline, 16.0F);
  Clicks clicks;
  Box header = box.cut_top(px(help_header_height));
  header.cut_top(px(metric::gap));
  header.cut_left(gutter);
  header.cut_right(px(metric::padding));
  clicks.close = icon_button("close", header.cut_right(px(26.0F)).band(px(26.0F)), Icon::cross);
  text(header, Font::title, ink::text, "Controls");
  clicks.reset = draw_help_footer(box.cut_bottom(px(help_footer_height)), editor);

  const ScrollArea scroll("rows", box, height, false);
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const Row& row = rows_[index];
    const IdScope scope(index);
    const vec2 corner = scroll.content().min + vec2(gutter + row.place.x * pitch, row.place.y);
    const vec2 size{pitch - gutter, px(row.is_heading ? help_heading_height : help_row_height)};
    clicks.binding = draw_row(row, Box::at(corner, size), editor) ? row.binding : clicks.binding;
  }
  return clicks;
}

}  // namespace cantrip
