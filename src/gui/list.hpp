// A scrolling list of rows on cards, as in a phone's settings.
#pragma once

#include <span>
#include <string>

#include "gui/widgets.hpp"

namespace cantrip::gui {

enum class RowKind : std::uint8_t {
  header,  ///< Starts a card. With no title it is only a gap.
  footer,  ///< Small print under a card.
  label,
  text,
  nav,
  toggle,
  slider,
  choice,
  action,
};

struct Row {
  RowKind kind = RowKind::label;
  std::string title;
  std::string sub;         ///< A second line.
  std::string value;       ///< At the right, or the body of a text or a footer.
  std::string icon;        ///< An icon's name, or else a letter or two.
  float level = 0.0F;      ///< Of a toggle or a choice, 0 or 1. Of a slider, its share.
  float rest = 0.0F;       ///< Of a slider, the share that stands for zero.
  bool is_locked = false;  ///< It shows its value, and cannot be used.
  bool is_hidden = false;

  // `lay_out` sets these. The list starts at 0.
  float top = 0.0F;
  float height = 0.0F;

  bool is_on_card() const { return kind > RowKind::footer; }
  bool is_usable() const { return kind >= RowKind::nav && !is_locked && !is_hidden; }
};

/// Places the rows in a list of this width, and gives its height.
float lay_out(std::span<Row> rows, float width);

/// Rows that have been laid out, seen through a box.
struct ListView {
  std::span<const Row> rows;
  Box box;
  float height = 0.0F;  ///< Of the whole list.
  float scroll = 0.0F;

  float most_scroll() const { return std::max(height - box.size().y, 0.0F); }

  Box box_of(std::size_t row) const;
  Box slider_of(std::size_t row) const;

  /// The usable row under a point.
  Cursor::Widget row_at(vec2 point) const;

  /// The nearest scroll at which all of a row shows.
  float scroll_to_show(std::size_t row) const;
};

/// The rows that are drawn otherwise than they stand.
struct ListTouch {
  Cursor::Widget hovered;
  Cursor::Widget pressed;
  Cursor::Widget focused;  ///< By the keys.
  Cursor::Widget tapped;   ///< It flashes, and if it is a toggle its knob slides across.
  float tap_age = 0.0F;    ///< In seconds.
};

/// How long a tap shows for, in seconds.
inline constexpr float tap_seconds = 0.35F;

void draw_list(Canvas& canvas, const ListView& list, const ListTouch& touch, const Theme& theme);

}  // namespace cantrip::gui
