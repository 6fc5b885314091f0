#include "editor/panel/glyph_editor.hpp"

#include "editor/commands/effect_commands.hpp"
#include "editor/hud/ability_bar.hpp"
#include "editor/ui/buttons.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float glyph_canvas = 224.0F;
constexpr float glyph_cell = 32.0F;
constexpr std::size_t glyph_columns = 7;
constexpr std::size_t most_offered_glyphs = 3 * glyph_columns;
constexpr float glyph_tolerance = 0.012F;
constexpr float glyph_steps = 100.0F;

void ask_for_glyph(Studio& studio, Glyph glyph) {
  studio.later([glyph = std::move(glyph)](Studio& own) { set_effect_glyph(own, glyph); });
}

std::vector<vec2> mirror_of(std::vector<vec2> line) {
  for (vec2& point : line) {
    point.x = 1.0F - point.x;
  }
  return line;
}

void draw_offered_glyphs(Studio& studio, std::span<const Effect* const> abilities, const Box& box) {
  for (std::size_t index = 0; index < abilities.size(); ++index) {
    const IdScope scope(index);
    const vec2 place{index % glyph_columns, index / glyph_columns};
    const Box cell = Box::at(box.min + place * px(glyph_cell), vec2(px(glyph_cell)));
    const Touch state = touch("offered", cell);
    if (state.lit()) {
      fill(cell, ink::hover, metric::control_radius);
    }
    draw_glyph(*abilities[index]->cast(), cell.inset(px(7.0F)),
               state.lit() ? ink::text : ink::label, 1.1F);
    if (state.clicked) {
      ask_for_glyph(studio, abilities[index]->cast()->glyph);
    }
  }
}

}  // namespace

std::vector<vec2> simplified(std::span<const vec2> line, float tolerance) {
  const auto strays = [&](vec2 point) {
    return distance_to_segment(point, line.front(), line.back());
  };
  const auto farthest = std::ranges::max_element(line, {}, strays);
  if (strays(*farthest) <= tolerance) {
    return {line.front(), line.back()};
  }
  std::vector<vec2> points = simplified({line.begin(), farthest + 1}, tolerance);
  points.pop_back();
  std::ranges::copy(simplified({farthest, line.end()}, tolerance), std::back_inserter(points));
  return points;
}

void GlyphEditor::draw_canvas(Studio& studio, const Box& box) {
  const CastRules& rules = *studio.effect()->cast();
  const Box square = box.inset(px(12.0F));
  const Touch state = touch("canvas", box, Cursor::crosshair);
  fill(box, ink::well, metric::card_radius);
  for (int row = 0; row <= 4; ++row) {
    for (int column = 0; column <= 4; ++column) {
      disc(square.point(vec2(column, row) / 4.0F), 1.0F, ink::faint);
    }
  }
  if (rules.glyph.empty() && line_.empty()) {
    text(box.moved(px(0.0F, 24.0F)), Font::body, ink::muted, "Drag to draw a line", Align::centre);
  } else if (!rules.glyph.empty()) {
    draw_glyph(rules, square, ink_of_ability(rules), 4.0F);
  }

  const vec2 point =
      glm::round(glm::clamp(square.fraction(state.pointer), 0.0F, 1.0F) * glyph_steps) /
      glyph_steps;
  if (state.held) {
    if (line_.empty() || line_.back() != point) {
      line_.push_back(point);
    }
    stroke(line_, ink::text, 4.0F, square);
    if (mirrors_) {
      stroke(mirror_of(line_), ink::text, 4.0F, square);
    }
  } else if (!line_.empty()) {
    line_.push_back(point);
    Glyph glyph = rules.glyph;
    glyph.push_back(simplified(std::exchange(line_, {}), glyph_tolerance));
    if (mirrors_) {
      glyph.push_back(mirror_of(glyph.back()));
    }
    ask_for_glyph(studio, std::move(glyph));
  }
}

void GlyphEditor::draw(Studio& studio, const char* name, const Box& anchor) {
  std::span<const Effect* const> abilities = studio.scene().abilities();
  abilities = abilities.first(std::min(abilities.size(), most_offered_glyphs));
  const float offers_height = px(glyph_cell) * divide_up(abilities.size(), glyph_columns);
  const float border = px(metric::padding);
  const Popup popup(
      name, anchor,
      px(glyph_canvas, glyph_canvas + 64.0F) + vec2(0.0F, offers_height) + 2.0F * border);
  if (!popup) {
    return;
  }
  Box rest = popup.box().inset(border);
  draw_canvas(studio, rest.cut_top(px(glyph_canvas)));

  ButtonRow tools(rest.cut_top(px(40.0F)), 26.0F);
  Glyph glyph = studio.effect()->cast()->glyph;
  if (tools.add_left("mirror",
                     {.title = "Mirror", .style = Button::Style::framed, .is_on = mirrors_})) {
    mirrors_ = !mirrors_;
  }
  if (tools.add_right(
          "clear",
          {.title = "Clear", .style = Button::Style::framed, .is_enabled = !glyph.empty()})) {
    ask_for_glyph(studio, {});
  }
  if (tools.add_right(
          "back",
          {.shape = Icon::undo, .hint = "Removes the last line", .is_enabled = !glyph.empty()})) {
    glyph.pop_back();
    ask_for_glyph(studio, glyph);
  }
  text(rest.cut_top(px(24.0F)), Font::caps, ink::muted, "Or start from");
  draw_offered_glyphs(studio, abilities, rest);
}

}  // namespace cantrip
