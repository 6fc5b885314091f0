#include "editor/timeline/tool_marks.hpp"

#include "editor/hud/tool_bar.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"

namespace cantrip {
namespace {

using namespace ui;

/// From the event with which a tool begins to act, to the one with which it stops.
struct ToolStroke {
  const Recording::Entry* first = nullptr;
  Ticks end = 0;
};

std::vector<ToolStroke> strokes_in(const Recording& take, Ticks open_end) {
  std::vector<const Recording::Entry*> events;
  for (const Recording::Entry& entry : take.entries()) {
    if (entry.kind == "tool") {
      events.push_back(&entry);
    }
  }
  std::ranges::stable_sort(events, {}, &Recording::Entry::time);

  std::vector<ToolStroke> strokes;
  bool is_open = false;
  for (const Recording::Entry* event : events) {
    if (is_open && (!event->has_place || event->name != strokes.back().first->name)) {
      strokes.back().end = event->time;
      is_open = false;
    }
    if (!is_open && event->has_place) {
      strokes.push_back({event, open_end});
      is_open = true;
    }
  }
  return strokes;
}

void delete_stroke(Studio& studio, TimeSpan span) {
  studio.workspace.edit_take("Delete a stroke", [span](Recording& take) {
    take.remove_if([span](const Recording::Entry& entry) {
      return entry.kind == "tool" && entry.has_place && entry.time >= span.from &&
             entry.time < span.to;
    });
  });
}

}  // namespace

void draw_tool_strokes(Studio& studio, const TimeAxis& axis, const Box& scale) {
  Recording& take = studio.session.recording();
  const Ticks open_end = std::max(take.end() + 1, studio.session.time());
  for (const auto& [first, end] : strokes_in(take, open_end)) {
    const float left = std::round(axis.x_of(first->time));
    const float right = std::max(std::round(axis.x_of(end)), left + px(4.0F));
    const auto choice = find_tool(studio.scene().worlds(), first->name, nullptr);
    if (!choice || right < scale.min.x || left > scale.max.x) {
      continue;
    }
    const IdScope scope(first->order);
    const Box box{{std::max(left, scale.min.x - px(4.0F)), scale.max.y - px(5.0F)},
                  {std::min(right, scale.max.x + px(4.0F)), scale.max.y}};
    const Touch state = touch("stroke", box);
    fill(box, state.lit() ? ink::text : emblem_of(tool_icon(choice->tool())).color, 2.0F);
    hint("stroke", box, choice->tool().label);
    const TimeSpan span{first->time, end};
    if (state.pressed) {
      studio.later([span](Studio& own) { own.session.seek(span.from); });
    } else if (state.right_clicked) {
      ImGui::OpenPopup("stroke");
    }
    if (Menu menu("stroke", box, px(168.0F)); menu && menu.item({"Delete this stroke"})) {
      studio.later([span](Studio& own) { delete_stroke(own, span); });
    }
  }
}

}  // namespace cantrip
