#include "editor/ui/buttons.hpp"

namespace cantrip::ui {
namespace {

constexpr float icon_button_side = 28.0F;
constexpr float button_inset = 10.0F;
constexpr float button_icon_width = 20.0F;
constexpr float button_chevron_width = 14.0F;
constexpr float button_gap = 3.0F;
constexpr float button_radius = 7.0F;

/// Returns the colour of what stands on it.
Ink draw_button_body(const Box& box, const Button& look, bool is_lit) {
  if (look.style == Button::Style::primary && look.is_enabled) {
    fill(box, is_lit ? mixed(ink::accent, ink::white, 0.18F) : ink::accent, button_radius);
    return ink::on_accent;
  }
  if (look.is_on) {
    fill(box, faded(look.on_color, is_lit ? 0.26F : 0.16F), button_radius);
    return look.on_color;
  }
  if (look.style != Button::Style::quiet) {
    fill(box, is_lit ? ink::track : ink::hover, button_radius);
  } else if (is_lit) {
    fill(box, ink::hover, button_radius);
  }
  if (!look.is_enabled) {
    return ink::faint;
  }
  return is_lit || look.style == Button::Style::framed ? ink::text : ink::label;
}

}  // namespace

float button_width(const Button& look) {
  if (look.title.empty()) {
    return px(icon_button_side);
  }
  return text_width(Font::body, look.title) + 2.0F * px(button_inset) +
         (look.shape ? px(button_icon_width) : 0.0F) +
         (look.opens_menu ? px(button_chevron_width) : 0.0F);
}

bool button(const char* name, const Box& box, const Button& look) {
  const Touch state = look.is_enabled ? touch(name, box) : Touch{};
  if (state.clicked && look.opens_menu) {
    ImGui::OpenPopup(name);
  }
  const Ink color = draw_button_body(box, look, state.lit() || ImGui::IsPopupOpen(name));
  if (look.title.empty()) {
    icon(box.centre(), look.shape.value(), color);
  } else {
    Box rest = Box::around(box.centre(), {std::min(button_width(look), box.width()), box.height()});
    rest = rest.inset(px(button_inset), 0.0F);
    if (look.shape) {
      icon(rest.cut_left(px(button_icon_width)).point({0.3F, 0.5F}), *look.shape, color);
    }
    if (look.opens_menu) {
      icon(rest.cut_right(px(button_chevron_width)).point({0.75F, 0.5F}), Icon::chevron_down,
           faded(color, 0.7F));
    }
    text(rest, Font::body, color, look.title);
  }
  if (!look.hint.empty() && !state.held) {
    hint(name, box, look.hint, look.key);
  }
  return state.clicked;
}

Box ButtonRow::take_left(float width) {
  last_ = rest_.cut_left(width <= rest_.width() ? width : 0.0F);
  rest_.cut_left(px(button_gap));
  return last_;
}

Box ButtonRow::take_right(float width) {
  last_ = rest_.cut_right(width <= rest_.width() ? width : 0.0F);
  rest_.cut_right(px(button_gap));
  return last_;
}

bool ButtonRow::add_left(const char* name, const Button& look) {
  return take_left(button_width(look)).width() > 0.0F && button(name, last_, look);
}

bool ButtonRow::add_right(const char* name, const Button& look) {
  return take_right(button_width(look)).width() > 0.0F && button(name, last_, look);
}

void ButtonRow::divide_left() {
  if (take_left(px(9.0F)).width() > 0.0F) {
    fill(Box::around(last_.centre(), {1.0F, px(16.0F)}), ink::hairline);
  }
}

void ButtonRow::divide_right() {
  if (take_right(px(9.0F)).width() > 0.0F) {
    fill(Box::around(last_.centre(), {1.0F, px(16.0F)}), ink::hairline);
  }
}

bool segments(const char* name, const Box& box, int& index,
              std::span<const std::string_view> titles) {
  const IdScope scope{std::string_view(name)};
  fill(box, ink::well, button_radius + 1.0F);
  Box rest = box.inset(px(2.0F));
  const int before = index;
  for (int item = 0; item < std::ssize(titles); ++item) {
    const IdScope item_scope(item);
    const Box cell = rest.cut_left(std::round(rest.width() / (titles.size() - item)));
    const Touch state = touch("segment", cell);
    index = state.clicked ? item : index;
    if (item == before) {
      fill(cell, ink::hairline, metric::control_radius);
    }
    text(cell, Font::body, item == before || state.lit() ? ink::text : ink::muted, titles[item],
         Align::centre);
  }
  return index != before;
}

void hint(const char* name, const Box& box, std::string_view words, std::string_view key) {
  if (!is_rested_on(name, box)) {
    return;
  }
  const vec2 border = px(10.0F, 7.0F);
  const vec2 cap = key.empty() ? vec2(0.0F) : key_cap_size(key);
  const vec2 size = paragraph_size(Font::body, words, px(300.0F));
  const float cap_room = key.empty() ? 0.0F : cap.x + px(metric::gap);
  const Tooltip tooltip(box, size + vec2(cap_room, 0.0F) + 2.0F * border, Align::centre);
  Box rest = tooltip.box().inset(border.x, border.y);
  if (!key.empty()) {
    key_cap(Box(rest).cut_right(cap.x).band(cap.y), key);
  }
  paragraph(rest.cut_left(size.x), Font::body, ink::text, words);
}

}  // namespace cantrip::ui
