#pragma once

#include <optional>

#include "core/math.hpp"

namespace cantrip::gui {

/// How a widget is being touched.
enum class Touch : std::uint8_t { none, hover, press };

/// Turns a pointer, or a ray's hit, into hover, presses, drags and clicks. Widgets are numbers that
/// the owner gives out, and it says which one is under the point.
class Cursor {
 public:
  using Widget = std::optional<std::size_t>;

  /// A press that moves further than this, in the screen's units, is a drag and no click.
  static constexpr float drag_threshold = 7.0F;

  /// With no point, it is off the screen's plane. A drag goes on beyond the screen's edge.
  void move(std::optional<vec2> point, Widget under);

  /// The widget under it keeps it until the release.
  void press();

  /// Gives the widget that was clicked, if one was.
  Widget release();

  const std::optional<vec2>& point() const { return point_; }
  bool is_down() const { return pressed_at_.has_value(); }
  bool is_dragging() const { return is_dragging_; }
  Widget pressed() const { return pressed_; }
  Widget hovered() const { return is_down() ? Widget() : under_; }

  /// From the press to the last known point, once it is a drag.
  vec2 drag() const { return is_dragging_ ? drag_ : vec2(0.0F); }

  Touch touch_of(std::size_t widget) const;

 private:
  std::optional<vec2> point_;
  std::optional<vec2> pressed_at_;
  Widget under_;
  Widget pressed_;
  vec2 drag_{0.0F};
  bool is_dragging_ = false;
};

}  // namespace cantrip::gui
