#include "gui/cursor.hpp"

namespace cantrip::gui {

void Cursor::move(std::optional<vec2> point, Widget under) {
  point_ = point;
  under_ = point ? under : Widget();
  if (pressed_at_ && point) {
    drag_ = *point - *pressed_at_;
    is_dragging_ = is_dragging_ || glm::length(drag_) > drag_threshold;
  }
}

void Cursor::press() {
  pressed_at_ = point_;
  pressed_ = under_;
  drag_ = vec2(0.0F);
  is_dragging_ = false;
}

Cursor::Widget Cursor::release() {
  const Widget clicked = !is_dragging_ && pressed_ == under_ ? pressed_ : Widget();
  pressed_at_.reset();
  pressed_.reset();
  is_dragging_ = false;
  return clicked;
}

Touch Cursor::touch_of(std::size_t widget) const {
  if (pressed_ == widget && !is_dragging_) {
    return Touch::press;
  }
  return hovered() == widget ? Touch::hover : Touch::none;
}

}  // namespace cantrip::gui
