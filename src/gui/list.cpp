#include "gui/list.hpp"

#include "gui/icons.hpp"

namespace cantrip::gui {
namespace {

constexpr float card_margin = 10.0F;
constexpr float card_padding = 12.0F;
constexpr float card_radius = 13.0F;
constexpr float row_height = 41.0F;
constexpr float sub_height = 15.0F;
constexpr float slider_height = 22.0F;
constexpr float header_height = 30.0F;
constexpr float gap_height = 10.0F;
constexpr float text_padding = 10.0F;
constexpr float tile_size = 28.0F;
constexpr float item_gap = 10.0F;
constexpr float knob_seconds = 0.18F;

constexpr TextStyle title_style{.size = 18.0F};
constexpr TextStyle value_style{.size = 17.0F, .align = Align::right};
constexpr TextStyle body_style{.size = 16.0F};
constexpr TextStyle small_style{.size = 14.5F};
constexpr TextStyle header_style{.size = 14.5F, .weight = FontWeight::semibold, .tracking = 0.02F};
constexpr TextStyle monogram_style{14.0F, FontWeight::semibold, Align::centre};

float inner_width(float list_width) {
  return list_width - 2.0F * (card_margin + card_padding);
}

/// Of the part of a row that has its title.
float heading_height(const Row& row) {
  return row_height + (row.sub.empty() ? 0.0F : sub_height);
}

/// Of what is above the body of a text.
float text_lead(const Row& row) {
  return row.title.empty() ? text_padding : heading_height(row) - 7.0F;
}

float height_of(const Row& row, float width) {
  switch (row.kind) {
    case RowKind::header:
      return row.title.empty() ? gap_height : header_height;
    case RowKind::footer:
      return paragraph_height(row.value, small_style, inner_width(width)) + 6.0F;
    case RowKind::text:
      return text_lead(row) + paragraph_height(row.value, body_style, inner_width(width)) +
             text_padding;
    case RowKind::slider:
      return heading_height(row) + slider_height + 3.0F;
    default:
      return heading_height(row);
  }
}

/// The first row after one that is not hidden, or null.
const Row* next_shown(std::span<const Row> rows, std::size_t row) {
  const auto found = std::ranges::find(rows.subspan(row + 1), false, &Row::is_hidden);
  return found != rows.end() ? &*found : nullptr;
}

class RowPainter {
 public:
  RowPainter(Canvas& canvas, const ListView& list, const ListTouch& touch, const Theme& theme)
      : canvas_(canvas), list_(list), touch_(touch), theme_(theme) {}

  /// Draws the card that starts at a row, and gives the row after it.
  std::size_t draw_card(std::size_t first) {
    std::size_t end = first;
    Box card = list_.box_of(first);
    for (; end < list_.rows.size() && list_.rows[end].is_on_card(); ++end) {
      card.max.y = list_.box_of(end).max.y;
    }
    canvas_.fill(card, theme_.card, card_radius);
    for (std::size_t row = first; row < end; ++row) {
      const Box box = list_.box_of(row);
      if (!canvas_.is_clipped_away(box)) {
        draw_row(row, box, box.min.y > card.min.y);
      }
    }
    return end;
  }

  void draw_caption(std::size_t index) {
    const Row& row = list_.rows[index];
    const Box box = list_.box_of(index).grown(vec2(-card_padding, 0.0F));
    if (canvas_.is_clipped_away(box)) {
      return;
    }
    if (row.kind == RowKind::header) {
      canvas_.text(row.title, box.moved({0.0F, 1.5F}), header_style, theme_.muted);
    } else {
      canvas_.paragraph(row.value, box.moved({0.0F, 6.0F}), small_style, theme_.muted);
    }
  }

 private:
  void draw_row(std::size_t index, const Box& box, bool has_rule) {
    const Row& row = list_.rows[index];
    draw_highlight(index, box);
    Box line = box.grown(vec2(-card_padding, 0.0F));
    if (row.kind == RowKind::text) {
      canvas_.paragraph(row.value, {line.min + vec2(0.0F, text_lead(row)), line.max}, body_style,
                        mixed(theme_.muted, theme_.text, row.title.empty() ? 0.7F : 0.3F));
    }
    line.max.y = line.min.y + heading_height(row);
    if (!row.icon.empty()) {
      draw_tile(row, {line.min.x + 0.5F * tile_size - 2.0F, line.centre().y});
      line.min.x += tile_size + item_gap - 2.0F;
    }
    if (has_rule) {
      canvas_.fill({{line.min.x, box.min.y - 0.5F}, {box.max.x, box.min.y + 0.5F}},
                   faded(theme_.text, 0.08F));
    }
    line.max.x -= draw_control(index, line);
    draw_words(row, line);
  }

  void draw_highlight(std::size_t index, const Box& box) {
    const Box inner = box.grown(-3.0F);
    const float radius = card_radius - 3.0F;
    if (touch_.focused == index) {
      canvas_.fill(inner, faded(theme_.accent, 0.12F), radius);
      canvas_.stroke(inner, theme_.accent, radius, 1.5F);
    }
    if (list_.rows[index].kind == RowKind::slider) {
      return;
    }
    if (touch_of(index) != Touch::none) {
      canvas_.fill(inner, touch_wash(touch_of(index), theme_), radius);
    }
    if (touch_.tapped == index && touch_.tap_age < tap_seconds) {
      const float left = 1.0F - touch_.tap_age / tap_seconds;
      canvas_.fill(inner, faded(touch_wash(Touch::press, theme_), left), radius);
    }
  }

  Touch touch_of(std::size_t index) const {
    if (touch_.pressed == index) {
      return Touch::press;
    }
    return touch_.hovered == index ? Touch::hover : Touch::none;
  }

  void draw_tile(const Row& row, vec2 centre) {
    const Icon* icon = find_icon(row.icon);
    const Color tint = icon != nullptr ? icon->tint : mixed(theme_.accent, theme_.card, 0.25F);
    const Color white = srgb(0xffffff);
    const Box tile = Box::around(centre, vec2(0.5F * tile_size));
    canvas_.fill(
        tile,
        {mixed(tint, white, 0.1F), mixed(tint, srgb(0), 0.14F), tile.min, {tile.min.x, tile.max.y}},
        0.27F * tile_size);
    if (icon != nullptr) {
      draw_icon(canvas_, row.icon, centre, 0.72F * tile_size, white);
    } else {
      canvas_.text(row.icon, tile, monogram_style, white);
    }
  }

  /// Gives the width that it takes from the right of the line.
  float draw_control(std::size_t index, const Box& line) {
    const Row& row = list_.rows[index];
    const vec2 end(line.max.x, line.centre().y);
    const Canvas::State before = canvas_.state;
    canvas_.state.opacity *= row.is_locked ? 0.45F : 1.0F;
    float taken = 0.0F;
    if (row.kind == RowKind::toggle) {
      const float moved =
          touch_.tapped == index ? ease_out(saturate(touch_.tap_age / knob_seconds)) : 1.0F;
      draw_switch(canvas_, Box::at(end - switch_size * vec2(1.0F, 0.5F), switch_size),
                  glm::mix(1.0F - row.level, row.level, moved), theme_);
      taken = switch_size.x + item_gap;
    } else if (row.kind == RowKind::slider) {
      draw_slider(canvas_, list_.slider_of(index), row.level, touch_of(index), theme_, row.rest);
    } else if (row.kind == RowKind::nav && !row.is_locked) {
      draw_icon(canvas_, "next", end - vec2(4.0F, 0.0F), 20.0F, faded(theme_.muted, 0.7F));
      taken = 16.0F;
    } else if (row.kind == RowKind::choice && row.level > 0.0F) {
      draw_icon(canvas_, "check", end - vec2(9.0F, 0.0F), 24.0F, theme_.accent);
      taken = 28.0F;
    }
    canvas_.state = before;
    if (row.is_locked) {
      draw_icon(canvas_, "link", end - vec2(taken + 9.0F, 0.0F), 18.0F, theme_.muted);
      taken += 26.0F;
    }
    return taken;
  }

  void draw_words(const Row& row, Box line) {
    if (!row.value.empty() && row.kind != RowKind::text) {
      // Each may have all that the other does not need, and the value at least two fifths.
      const float room = line.size().x - item_gap;
      const float most = std::max(room - text_width(row.title, title_style), 0.4F * room);
      const float width = std::min(text_width(row.value, value_style), most);
      canvas_.text(row.value, {{line.max.x - width, line.min.y}, line.max}, value_style,
                   theme_.muted);
      line.max.x -= width + item_gap;
    }
    const bool is_bright = row.kind == RowKind::action && !row.is_locked;
    const float parting = row.sub.empty() ? 0.0F : 10.0F;
    canvas_.text(row.title, line.moved({0.0F, -parting}), title_style,
                 is_bright ? theme_.accent : theme_.text);
    canvas_.text(row.sub, line.moved({0.0F, parting + 1.0F}), small_style, theme_.muted);
  }

  Canvas& canvas_;
  const ListView& list_;
  const ListTouch& touch_;
  const Theme& theme_;
};

/// The list fades into the background where there is more of it, beside a bar that says how much.
void draw_scroll_marks(Canvas& canvas, const ListView& list, const Theme& theme) {
  constexpr float fade = 16.0F;
  const Box& box = list.box;
  const Color clear = faded(theme.background, 0.0F);
  const auto draw_fade = [&](float edge, float inward, float beyond) {
    const Color dense = faded(theme.background, saturate(beyond / fade));
    const Box band{{box.min.x, std::min(edge, edge + inward)},
                   {box.max.x, std::max(edge, edge + inward)}};
    canvas.fill(band.grown(vec2(0.0F, 2.0F)),
                {dense, clear, {0.0F, edge + 0.1F * inward}, {0.0F, edge + inward}});
  };
  draw_fade(box.min.y, fade, list.scroll);
  draw_fade(box.max.y, -fade, list.most_scroll() - list.scroll);

  const float run = box.size().y - 2.0F * fade;
  const float length = std::max(run * box.size().y / list.height, 24.0F);
  const float top = box.min.y + fade + (run - length) * list.scroll / list.most_scroll();
  canvas.fill(Box::at({box.max.x - 6.5F, top}, {3.0F, length}), faded(theme.text, 0.28F), 1.5F);
}

}  // namespace

float lay_out(std::span<Row> rows, float width) {
  float top = 0.0F;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    Row& row = rows[index];
    bool is_shown = !row.is_hidden;
    if (row.kind == RowKind::header) {
      const Row* next = next_shown(rows, index);
      is_shown = is_shown && next != nullptr && next->kind != RowKind::header;
    }
    row.top = top;
    row.height = is_shown ? height_of(row, width) : 0.0F;
    top += row.height;
  }
  return top + gap_height;
}

Box ListView::box_of(std::size_t row) const {
  const float top = box.min.y + rows[row].top - scroll;
  return {{box.min.x + card_margin, top}, {box.max.x - card_margin, top + rows[row].height}};
}

Box ListView::slider_of(std::size_t row) const {
  const Box whole = box_of(row);
  return Box::at(whole.min + vec2(card_padding, heading_height(rows[row]) - 6.0F),
                 {inner_width(box.size().x), slider_height});
}

Cursor::Widget ListView::row_at(vec2 point) const {
  for (std::size_t row = 0; box.contains(point) && row < rows.size(); ++row) {
    if (rows[row].is_usable() && box_of(row).contains(point)) {
      return row;
    }
  }
  return std::nullopt;
}

float ListView::scroll_to_show(std::size_t row) const {
  const float highest = rows[row].top - header_height;
  const float lowest = rows[row].top + rows[row].height + 2.0F * gap_height - box.size().y;
  return std::clamp(std::min(std::max(scroll, lowest), highest), 0.0F, most_scroll());
}

void draw_list(Canvas& canvas, const ListView& list, const ListTouch& touch, const Theme& theme) {
  const Canvas::State before = canvas.state;
  canvas.clip(list.box);
  RowPainter painter(canvas, list, touch, theme);
  for (std::size_t row = 0; row < list.rows.size();) {
    if (list.rows[row].is_on_card()) {
      row = painter.draw_card(row);
    } else {
      painter.draw_caption(row++);
    }
  }
  canvas.state = before;
  if (list.most_scroll() > 0.0F) {
    draw_scroll_marks(canvas, list, theme);
  }
}

}  // namespace cantrip::gui
