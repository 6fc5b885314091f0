#pragma once

#include "editor/ui/widgets.hpp"

namespace cantrip::ui {

/// A list of choices that ImGui::OpenPopup(name) opens. It scrolls if the window is too low for it.
class Menu {
 public:
  /// `width` is in pixels.
  Menu(const char* name, const Box& anchor, float width, Align edge = Align::left);
  ~Menu();
  Menu(const Menu&) = delete;
  Menu& operator=(const Menu&) = delete;

  /// Whether it is open. Add nothing to one that is not.
  explicit operator bool() const { return static_cast<bool>(popup_); }

  struct Item {
    std::string_view title;
    std::string_view note;  ///< At its right, such as a key.
    bool is_chosen = false;
    bool is_enabled = true;
    bool has_mark = false;  ///< Leaves room at its left: see `last_mark`.
  };

  /// Returns true if it was clicked, which closes the menu.
  bool item(const Item& item);
  vec2 last_mark() const { return last_mark_; }

  void heading(std::string_view title);
  void divider();

 private:
  Box next_row(float points);

  ImGuiStorage& storage_;
  ImGuiID height_key_;  ///< Its height is known only from the layout before.
  Popup popup_;
  std::optional<ScrollArea> scroll_;
  Box rest_;
  float height_ = 0.0F;
  std::size_t count_ = 0;
  vec2 last_mark_{0.0F};
};

}  // namespace cantrip::ui
