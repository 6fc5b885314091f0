#include "editor/panel/panel.hpp"

#include <utility>

#include "editor/hud/ability_bar.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float panel_points = 384.0F;
constexpr float largest_share_of_window = 0.6F;
constexpr float section_height = 36.0F;
constexpr float section_gap = 4.0F;
constexpr float section_foot = 6.0F;
constexpr float section_radius = 10.0F;

float entry_height(const Outline::Entry& entry) {
  if (entry.parameter != nullptr) {
    return parameter_row_height(*entry.parameter->field);
  }
  return px(entry.depth == 0 ? section_height : metric::row_height);
}

/// Of a title, from the edge of its card. The titles of groups and of all that they hold line up,
/// and a chevron hangs in the margin, so depth takes no room from the controls.
float indent_of(const Outline::Entry& entry) {
  const bool is_outermost = entry.depth <= (entry.parameter != nullptr ? 1 : 0);
  return px(is_outermost ? 16.0F : 30.0F);
}

/// A count in a pill, at the right of `box`, from which it is cut.
void draw_count(Box& box, int count) {
  const ShortText digits("{}", count);
  const Box badge = box.cut_right(std::max(px(18.0F), text_width(Font::small, digits) + px(10.0F)))
                        .band(px(16.0F));
  fill(badge, faded(ink::accent, 0.16F), pill);
  text(badge, Font::small, ink::accent, digits, Align::centre);
  box.cut_right(px(metric::gap));
}

void draw_section_mark(const Outline::Entry& section, vec2 centre) {
  if (section.ability != nullptr) {
    draw_glyph(*section.ability, Box::around(centre, px(18.0F, 18.0F)),
               ink_of_ability(*section.ability), 1.1F);
  } else {
    icon(centre, Icon::sliders, ink::muted);
  }
}

/// Returns true if it was clicked.
bool changes_chip(Box& header, int count, bool on) {
  const ShortText words("{} changed", count);
  const Box chip = header.cut_right(text_width(Font::small, words) + px(20.0F)).band(px(22.0F));
  const Touch state = touch("changed", chip);
  fill(chip, faded(ink::accent, on ? 1.0F : state.lit() ? 0.26F : 0.16F), pill);
  text(chip, Font::small, on ? ink::on_accent : ink::accent, words, Align::centre);
  return state.clicked;
}

}  // namespace

Panel::Panel(std::span<const Parameter> parameters, std::span<const Outline::Section> leading)
    : outline_(parameters, leading) {}

float Panel::width(float window_width, float scale) {
  return std::round(std::min(panel_points * scale, window_width * largest_share_of_window));
}

Panel::Result Panel::draw(const Box& box, const Keymap& keys) {
  const Surface surface("panel", box, Surface::Pointer::stops);
  // The glass mirrors the edge of the scene, so that an effect's light seems to spread into it.
  frost(box, {box.min, {box.min.x - box.width() * 0.5F, box.max.y}}, 0.0F);
  fill(box, ink::panel);
  fill(Box(box).cut_left(1.0F), ink::hairline);

  Result result;
  Box rest = box;
  rest.cut_left(px(metric::padding));
  Box header = rest.cut_top(px(98.0F));
  header.cut_right(px(metric::padding));
  const bool filter_changed = draw_header(header, keys, result);
  if (filter_changed) {
    outline_.set_filter({search_.query.data(), only_changed_});
  }

  if (outline_.rows().empty()) {
    text(rest.cut_top(px(64.0F)), Font::body, ink::muted, "No parameter matches", Align::centre);
  }
  const ScrollArea area("rows", rest, content_height(), filter_changed);
  draw_sections(area.content(), result);
  return result;
}

bool Panel::draw_header(Box box, const Keymap& keys, Result& result) {
  Box title = box.cut_top(px(54.0F));
  title.cut_left(px(4.0F));
  result.closed = icon_button("close", title.cut_right(px(26.0F)).band(px(26.0F)), Icon::cross);
  title.cut_right(px(metric::gap));
  const bool toggled = (outline_.changes() > 0 || only_changed_) &&
                       changes_chip(title, outline_.changes(), only_changed_);
  only_changed_ = only_changed_ != toggled;
  text(title, Font::title, ink::text, "Parameters");

  const SearchBox::Result search =
      search_.draw(box.cut_top(px(32.0F)), "Search", keys.label_of(KeyAction::search));
  focuses_first_match_ = search.entered;
  return toggled || search.changed;
}

std::pair<float, std::size_t> Panel::measure_section(std::span<const std::size_t> rows) const {
  const std::size_t end = outline_.entries()[rows.front()].end;
  float height = 0.0F;
  std::size_t count = 0;
  for (; count < rows.size() && rows[count] < end; ++count) {
    height += entry_height(outline_.entries()[rows[count]]);
  }
  return {height + (count > 1 ? px(section_foot) : 0.0F), count};
}

float Panel::content_height() const {
  float total = px(section_gap);
  for (std::span<const std::size_t> rows = outline_.rows(); !rows.empty();) {
    const auto [height, count] = measure_section(rows);
    total += height + px(section_gap);
    rows = rows.subspan(count);
  }
  return total;
}

void Panel::draw_sections(Box column, Result& result) {
  std::optional<std::size_t> toggled;
  for (std::span<const std::size_t> rows = outline_.rows(); !rows.empty();) {
    const auto [height, count] = measure_section(rows);
    Box section = column.cut_top(height);
    column.cut_top(px(section_gap));
    if (!ImGui::IsRectVisible(to_imgui(section.min), to_imgui(section.max))) {
      rows = rows.subspan(count);
      continue;
    }
    fill(section, ink::raised, section_radius);
    outline(section, faded(ink::hairline, 0.5F), section_radius);

    for (const std::size_t index : rows.first(count)) {
      const Outline::Entry& entry = outline_.entries()[index];
      const Box row = section.cut_top(entry_height(entry));
      if (!ImGui::IsRectVisible(to_imgui(row.min), to_imgui(row.max))) {
        continue;
      }
      const IdScope scope(index);
      if (entry.parameter == nullptr) {
        toggled = draw_group(index, row) ? index : toggled;
      } else if (std::optional<ParameterEdit> edit = draw_parameter(
                     entry, {row, indent_of(entry), std::exchange(focuses_first_match_, false)})) {
        result.edits.push_back(std::move(*edit));
      }
    }
    rows = rows.subspan(count);
  }
  if (toggled) {
    outline_.toggle(*toggled);
  }
}

bool Panel::draw_group(std::size_t index, const Box& row) const {
  const Outline::Entry& entry = outline_.entries()[index];
  const bool is_section = entry.depth == 0;
  const bool is_open = outline_.is_open(index);
  const Touch state = touch("group", row);
  if (state.lit()) {
    fill(row.inset(px(4.0F), is_section ? px(4.0F) : px(1.0F)), ink::raised,
         metric::control_radius);
  }

  Box rest = row;
  const Box left_margin = rest.cut_left(indent_of(entry));
  const Box right_margin = rest.cut_right(px(28.0F));
  icon(is_section ? right_margin.point({0.43F, 0.5F}) : left_margin.point({0.63F, 0.5F}),
       is_open ? Icon::chevron_down : Icon::chevron_right, state.lit() ? ink::text : ink::muted);
  if (!is_open || is_section) {
    const ShortText total("{}", entry.matches);
    text(rest.cut_right(px(30.0F)), Font::small, ink::faint, total, Align::right);
  }
  if (entry.changes > 0 && !is_open) {
    draw_count(rest, entry.changes);
  }
  if (is_section) {
    draw_section_mark(entry, rest.cut_left(px(26.0F)).point({0.3F, 0.5F}));
  }
  if (entry.depth > 1) {
    text(rest, Font::caps, ink::muted, entry.title);
  } else {
    text(rest, is_section || is_open ? Font::strong : Font::body, ink::text, entry.title);
  }
  return state.clicked;
}

}  // namespace cantrip
