#include "editor/timeline/bars.hpp"

#include "editor/ui/surfaces.hpp"

namespace cantrip {

using namespace ui;

Box name_box(const TimeAxis& axis, const Box& row) {
  return {row.min + px(metric::gap, 0.0F), {axis.left - px(metric::gap), row.max.y}};
}

Box lane_box(const TimeAxis& axis, const Box& row) {
  return {{axis.left, row.min.y}, row.max};
}

Box bar_between(const TimeAxis& axis, Ticks from, Ticks to, const Box& lane, float points) {
  const Box band = lane.band(px(points));
  const float left = std::round(axis.x_of(from));
  return {{left, band.min.y}, {std::max(std::round(axis.x_of(to)), left + px(4.0F)), band.max.y}};
}

std::optional<BarDrag::Grip> grip_at(const TimeAxis& axis, Ticks start, Ticks ending, Ticks end,
                                     float x) {
  using Grip = BarDrag::Grip;
  const float reach = px(bar_end_reach);
  const float left = axis.x_of(start);
  const float right = axis.x_of(ending);
  if (x < left - reach || x > std::max(axis.x_of(end), right + reach)) {
    return std::nullopt;
  }
  // A bar too short to have ends is moved by its middle, and stretched from just past it.
  const bool is_short = right - left < 3.0F * reach;
  if (ending != never && x <= right + reach && x > (is_short ? right + px(3.0F) : right - reach)) {
    return Grip::ending;
  }
  return !is_short && x < left + reach ? Grip::start : Grip::body;
}

void draw_bar(const TimeAxis& axis, const LayerRun& run, const Box& lane, Ink color, float strength,
              float points) {
  Box body = bar_between(axis, run.start, run.ending, lane, points);
  if (run.end > run.ending) {
    Box tail = bar_between(axis, run.ending, run.end, lane, points);
    tail.min.x = body.max.x - px(bar_radius);
    fill_across(tail, faded(color, 0.3F * strength), faded(color, 0.04F * strength));
  }
  // So that the rounds of a loop stand apart.
  body.min.x += run.round > 0 ? 1.0F : 0.0F;
  fill(body, mixed(ink::pane, color, strength), bar_radius);
}

void draw_readout(const Box& row, float x, std::string_view words) {
  const vec2 size{text_width(Font::body, words) + px(18.0F), px(24.0F)};
  // A sheet opens under its anchor, so this one is an edge some way above the row.
  const Box above = Box::around({x, row.min.y - size.y - px(6.0F)}, vec2(0.0F));
  const Tooltip tooltip(above, size, Align::centre);
  text(tooltip.box(), Font::body, ink::text, words, Align::centre);
}

}  // namespace cantrip
