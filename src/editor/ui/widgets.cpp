#include "editor/ui/widgets.hpp"

#include <utility>

#include "editor/ui/menu.hpp"

namespace cantrip::ui {
namespace {

constexpr double tooltip_delay_seconds = 0.45;
constexpr float knob_radius = 5.0F;
constexpr float text_inset = 7.0F;

void draw_well(const Box& box, float radius, bool hovered, bool focused) {
  fill(box, ink::well, radius);
  outline(box, focused ? ink::accent : hovered ? ink::faint : ink::hairline, radius);
}

Box slider_track(const Box& box) {
  return box.inset(px(knob_radius + 1.0F), 0.0F).band(px(3.0F));
}

void draw_slider(const Box& track, Range covered, Ink color) {
  fill(track, ink::track, pill);
  const Box part{track.point({covered.min, 0.0F}), track.point({covered.max, 1.0F})};
  if (part.width() >= part.height()) {
    fill(part, color, pill);
  }
}

void draw_knob(const Box& track, float place, bool lit) {
  const vec2 centre = track.point({place, 0.5F});
  if (lit) {
    disc(centre, knob_radius + 4.0F, faded(ink::accent, 0.22F));
  }
  disc(centre, knob_radius + 1.0F, faded(ink::black, 0.45F));
  disc(centre, knob_radius - 0.5F, lit ? ink::white : ink::text);
}

/// Runs ImGui's text editing in a box, with none of its look.
bool edit_text(const char* name, const Box& box, std::span<char> buffer, Ink color) {
  const float top = std::floor((box.height() - line_height(Font::body)) * 0.5F);
  ImGui::SetCursorScreenPos(to_imgui(box.min));
  ImGui::SetNextItemWidth(std::max(box.width(), 1.0F));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(text_inset), top});
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  const bool edited =
      ImGui::InputText(name, buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  frame_state().is_typing |= ImGui::IsItemActive();
  return edited;
}

void draw_resting_text(const Box& box, const TextField& field) {
  Box words = box.inset(px(field.framed ? text_inset : 4.0F), 0.0F);
  if (!field.unit.empty()) {
    const Box unit =
        words.cut_right(text_width(Font::small, field.unit) + px(field.unit == "°" ? 0.0F : 3.0F));
    text(unit, Font::small, ink::muted, field.unit, Align::right);
  }
  const std::string_view shown = field.shown.empty() ? field.content : field.shown;
  const bool is_tight = !field.framed && text_width(Font::body, shown) > words.width();
  text(is_tight ? words.inset(-px(4.0F), 0.0F) : words, is_tight ? Font::small : Font::body,
       ink::text, shown, field.align);
}

}  // namespace

Touch touch(const char* name, const Box& box, Cursor cursor) {
  ImGui::SetCursorScreenPos(to_imgui(box.min));
  Touch state;
  state.clicked = ImGui::InvisibleButton(name, to_imgui(glm::max(box.size(), 1.0F)));
  state.hovered = ImGui::IsItemHovered();
  state.pressed = ImGui::IsItemActivated();
  state.held = ImGui::IsItemActive();
  state.right_clicked = state.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  state.double_clicked = state.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  state.pointer = pointer_position();
  if (state.lit()) {
    frame_state().cursor = cursor;
  }
  return state;
}

bool is_hovered(const Box& box) {
  return ImGui::IsWindowHovered() && box.contains(from_imgui(ImGui::GetMousePos()));
}

bool is_rested_on(const char* name, const Box& box) {
  FrameState& state = frame_state();
  const ImGuiID id = ImGui::GetID(name);
  if (!is_hovered(box)) {
    state.rested_on = state.rested_on == id ? 0 : state.rested_on;
    return false;
  }
  if (std::exchange(state.rested_on, id) != id) {
    state.rested_since = ImGui::GetTime();
  }
  return ImGui::GetTime() - state.rested_since >= tooltip_delay_seconds;
}

bool icon_button(const char* name, const Box& box, Icon shape, Ink color) {
  const Touch state = touch(name, box);
  if (state.lit()) {
    fill(box, ink::hover, metric::control_radius);
  }
  icon(box.centre(), shape, state.lit() ? ink::text : color);
  return state.clicked;
}

bool toggle(const char* name, const Box& box, bool& value) {
  const Touch state = touch(name, box);
  value = value != state.clicked;
  const Box body = box.inset(px(4.0F), 0.0F).cut_right(px(28.0F)).band(px(16.0F));
  const Ink color = value ? ink::accent : ink::track;
  fill(body, state.lit() ? mixed(color, ink::white, 0.12F) : color, pill);
  const float travel = (body.width() - body.height()) * 0.5F;
  disc(body.centre() + vec2(value ? travel : -travel, 0.0F), 5.5F,
       value ? ink::on_accent : ink::label);
  return state.clicked;
}

void dropdown_box(const char* name, const Box& box, std::string_view shown) {
  const Touch state = touch(name, box);
  if (state.clicked) {
    ImGui::OpenPopup(name);
  }
  draw_well(box, metric::control_radius, state.lit(), ImGui::IsPopupOpen(name));
  Box words = box.inset(px(text_inset), 0.0F);
  icon(words.cut_right(px(12.0F)).centre(), Icon::chevron_down, ink::muted);
  text(words, Font::body, ink::text, shown);
}

bool dropdown(const char* name, const Box& box, int& index,
              std::span<const std::string_view> items) {
  dropdown_box(name, box, items[index]);
  const int before = index;
  if (Menu menu(name, box, box.width(), Align::right); menu) {
    for (std::size_t item = 0; item < items.size(); ++item) {
      if (menu.item({.title = items[item], .is_chosen = std::cmp_equal(item, before)})) {
        index = static_cast<int>(item);
      }
    }
  }
  return index != before;
}

bool slider(const char* name, const Box& box, float& value, const SliderScale& scale, Ink color) {
  const Touch state = touch(name, box, Cursor::slide);
  const Box track = slider_track(box);
  const float before = value;
  if (state.held) {
    value = scale.value_at(track.fraction(state.pointer).x);
  }
  const float place = scale.place_of(value);
  const float zero = scale.place_of(0.0F);
  draw_slider(track, {std::min(place, zero), std::max(place, zero)}, color);
  draw_knob(track, place, state.lit());
  return value != before;
}

bool slider(const char* name, const Box& box, Range& value, const SliderScale& scale, Ink color) {
  const Touch state = touch(name, box, Cursor::slide);
  const Box track = slider_track(box);
  const float pointed = track.fraction(state.pointer).x;
  const Range before = value;

  bool& holds_max = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(name));
  if (state.pressed || !state.held) {
    holds_max = pointed >= (scale.place_of(value.min) + scale.place_of(value.max)) * 0.5F;
  }
  if (state.held) {
    // An end that is dragged past the other takes it along.
    const float end = scale.value_at(pointed);
    value = holds_max ? Range{std::min(value.min, end), end} : Range{end, std::max(value.max, end)};
  }
  const Range covered{scale.place_of(value.min), scale.place_of(value.max)};
  draw_slider(track, covered, color);
  draw_knob(track, covered.min, state.lit() && !holds_max);
  draw_knob(track, covered.max, state.lit() && holds_max);
  return value != before;
}

std::optional<std::string_view> text_field(const char* name, const Box& box,
                                           const TextField& field) {
  FrameState& state = frame_state();
  const ImGuiID id = ImGui::GetID(name);
  const bool is_edited = state.edited == id;
  const bool hovered = is_hovered(box);
  if (field.framed || hovered || is_edited) {
    draw_well(box, metric::control_radius, hovered && field.framed, is_edited);
  }
  if (!is_edited) {
    draw_resting_text(box, field);
  }

  // While the field has the keyboard, ImGui keeps the text, and overwrites this with it.
  std::array<char, max_typed_bytes> buffer{};
  field.content.copy(buffer.data(), buffer.size() - 1);
  if (edit_text(name, box, buffer, is_edited ? ink::text : 0)) {
    state.typed = buffer;
  }
  if (ImGui::IsItemActive()) {
    state.edited = id;
  } else if (is_edited) {
    state.edited = 0;
  }
  const bool gave_up = ImGui::IsKeyPressed(static_cast<int>(Key::escape));
  if (ImGui::IsItemDeactivatedAfterEdit() && !gave_up && state.typed.data() != field.content) {
    return state.typed.data();
  }
  return std::nullopt;
}

void TextBox::set(std::string_view words) {
  typed.fill('\0');
  words.copy(typed.data(), typed.size() - 1);
  wants_focus = true;
  ++focus_count;
}

bool TextBox::draw(const Box& box, std::string_view prompt) {
  const IdScope scope(focus_count);
  fill(box, ink::well, metric::control_radius);
  const bool has_had_focus = !wants_focus;
  if (wants_focus) {
    ImGui::SetKeyboardFocusHere();
  }
  edit_text("##words", box, typed, ink::text);
  // A sheet cannot take the keyboard in the layout that opens it, so this asks until it has.
  wants_focus = wants_focus && !ImGui::IsItemActive();
  outline(box, ImGui::IsItemActive() ? ink::accent : ink::hairline, metric::control_radius);
  if (words().empty()) {
    text(box.inset(px(text_inset + 1.0F), 0.0F), Font::body, ink::faint, prompt);
  }
  const bool entered = has_had_focus && was_pressed(Key::enter);
  wants_focus = wants_focus || entered;
  return entered;
}

SearchBox::Result SearchBox::draw(const Box& box, std::string_view prompt,
                                  std::string_view shortcut) {
  constexpr float radius = 8.0F;
  fill(box, ink::raised, radius);
  Box words = box;
  const Box lens = words.cut_left(px(24.0F));
  const Box clear = words.cut_right(box.height()).inset(px(5.0F));
  icon(lens.centre() + px(4.0F, 0.0F), Icon::search, ink::muted);

  // Under a new id it is a new box to ImGui, which selects its text even if it had the keyboard.
  focus_count += wants_focus ? 1 : 0;
  const IdScope scope(focus_count);
  if (std::exchange(wants_focus, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  Result result{.changed = edit_text("##search", words, query, ink::text)};
  const bool focused = ImGui::IsItemActive();
  if (ImGui::IsItemDeactivated()) {
    result.entered = ImGui::IsKeyPressed(static_cast<int>(Key::enter));
  }
  outline(box, focused ? ink::accent : ink::hairline, radius);

  if (query.front() == '\0') {
    text(words.inset(px(text_inset + 1.0F), 0.0F), Font::body, ink::muted, prompt);
    text(box.inset(px(10.0F), 0.0F), Font::small, ink::faint, shortcut, Align::right);
  } else if (icon_button("clear", clear, Icon::cross)) {
    query.fill('\0');
    result.changed = true;
  }
  return result;
}

}  // namespace cantrip::ui
