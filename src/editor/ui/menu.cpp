#include "editor/ui/menu.hpp"

namespace cantrip::ui {
namespace {

constexpr float menu_border = 4.0F;
constexpr float menu_inset = 8.0F;

float fitted_menu_height(float content_height) {
  return std::min(content_height + 2.0F * px(menu_border), whole_window().height() - px(64.0F));
}

}  // namespace

Menu::Menu(const char* name, const Box& anchor, float width, Align edge)
    : storage_(*ImGui::GetStateStorage()),
      height_key_(ImGui::GetID(name) + 1),
      popup_(name, anchor, {width, fitted_menu_height(storage_.GetFloat(height_key_))}, edge),
      rest_(popup_.box().inset(px(menu_border))) {
  if (const float wanted = storage_.GetFloat(height_key_);
      popup_ && wanted > rest_.height() + 1.0F) {
    rest_ = scroll_.emplace("items", rest_, wanted, false).content();
  }
}

Menu::~Menu() {
  if (popup_) {
    storage_.SetFloat(height_key_, height_);
  }
}

Box Menu::next_row(float points) {
  height_ += px(points);
  return rest_.cut_top(px(points));
}

bool Menu::item(const Item& item) {
  const IdScope scope(count_++);
  const Box row = next_row(26.0F);
  const Touch state = item.is_enabled ? touch("item", row) : Touch{};
  if (state.hovered) {
    fill(row, ink::hover, metric::control_radius);
  }
  Box words = row.inset(px(menu_inset), 0.0F);
  if (item.has_mark) {
    last_mark_ = words.cut_left(px(26.0F)).point({0.35F, 0.5F});
  }
  if (item.is_chosen) {
    icon(words.cut_right(px(18.0F)).point({0.67F, 0.5F}), Icon::check, ink::accent);
  }
  text(words.cut_right(text_width(Font::small, item.note)), Font::small,
       item.is_enabled ? ink::muted : ink::faint, item.note);
  const Ink color = item.is_chosen ? ink::accent : ink::text;
  text(words, Font::body, item.is_enabled ? color : ink::faint, item.title);
  if (state.clicked) {
    ImGui::CloseCurrentPopup();
  }
  return state.clicked;
}

void Menu::heading(std::string_view title) {
  text(next_row(24.0F).inset(px(menu_inset), 0.0F), Font::caps, ink::muted, title);
}

void Menu::divider() {
  fill(next_row(9.0F).inset(px(menu_inset), 0.0F).band(1.0F), ink::hairline);
}

}  // namespace cantrip::ui
