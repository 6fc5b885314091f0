#include "editor/timeline/ruler.hpp"

#include "editor/commands/time_commands.hpp"
#include "editor/timeline/tool_marks.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float loop_strip_height = 10.0F;
constexpr float loop_end_reach = 10.0F;
constexpr int ticks_a_label = 5;

ShortText ruler_label(double seconds, double step) {
  if (seconds < 60.0) {
    return ShortText("{:.4g}", seconds);
  }
  const int decimals = step >= 1.0 ? 0 : step >= 0.1 ? 1 : 2;
  const double minutes = std::floor((seconds + 1e-6) / 60.0);
  return ShortText("{:.0f}:{:0{}.{}f}", minutes, std::abs(seconds - 60.0 * minutes),
                   decimals > 0 ? decimals + 3 : 2, decimals);
}

void draw_time_scale(const TimeAxis& axis, const Box& box) {
  const double step = axis.label_step(px(64.0F));
  const double small_step = step / ticks_a_label;
  const auto first =
      static_cast<std::int64_t>(std::max(to_seconds(axis.view.from) / step, 0.0)) * ticks_a_label;
  for (std::int64_t tick = first; axis.x_of(to_ticks(small_step * tick)) < box.max.x; ++tick) {
    const double seconds = small_step * static_cast<double>(tick);
    const bool is_labelled = tick % ticks_a_label == 0;
    draw_time_line(axis, to_ticks(seconds), Box(box).cut_bottom(px(is_labelled ? 18.0F : 4.0F)),
                   ink::track);
    if (is_labelled) {
      text(Box::at({axis.x_of(to_ticks(seconds)) + px(5.0F), box.min.y + px(2.0F)},
                   px(56.0F, 16.0F)),
           Font::small, ink::muted, ruler_label(seconds, step));
    }
  }
  fill(Box(box).cut_bottom(1.0F), ink::hairline);
}

void draw_playhead_head(const TimeAxis& axis, Ticks time, const Box& box) {
  const vec2 tip{std::round(axis.x_of(time)) + 0.5F * px(1.0F), box.max.y};
  polygon(std::array{tip + px(-5.0F, -12.0F), tip + px(5.0F, -12.0F), tip + px(5.0F, -5.0F), tip,
                     tip + px(-5.0F, -5.0F)},
          ink::text);
}

}  // namespace

void scrub_to(Studio& studio, const TimeAxis& axis, float x) {
  studio.later([time = axis.time_at(x)](Studio& own) {
    constexpr Ticks frame = ticks_per_second / Playhead::frames_a_second;
    own.session.set_paused(true);
    own.session.seek((time + frame / 2) / frame * frame);
  });
}

void draw_time_line(const TimeAxis& axis, Ticks time, const Box& box, Ink color) {
  fill(Box::at({axis.x_of(time), box.min.y}, {px(1.0F), box.height()}), color);
}

void Ruler::draw_loop(Studio& studio, const TimeAxis& axis, const Box& strip) {
  const std::optional<TimeSpan> loop = studio.session.playhead().loop;
  const Touch state = touch("loop", strip, Cursor::slide);
  const Ticks pointed = axis.time_at(state.pointer.x);
  if (state.pressed) {
    const auto is_near = [&](Ticks end) {
      return std::abs(axis.x_of(end) - state.pointer.x) <= px(loop_end_reach);
    };
    loop_anchor_ = loop && is_near(loop->to)     ? loop->from
                   : loop && is_near(loop->from) ? loop->to
                                                 : pointed;
  } else if (state.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3.0F))) {
    set_own_loop(studio, {std::min(loop_anchor_, pointed), std::max(loop_anchor_, pointed)});
  }
  if (state.hovered && !state.held) {
    fill(strip, ink::raised);
    hint("loop", Box::around({state.pointer.x, strip.centre().y}, {px(40.0F), strip.height()}),
         "Drag to loop a range");
  }
  if (loop) {
    const Box band{{std::round(axis.x_of(loop->from)), strip.min.y},
                   {std::round(axis.x_of(loop->to)), strip.max.y}};
    fill(band.band(px(4.0F)), faded(ink::accent, 0.45F));
    fill(Box(band).cut_left(px(4.0F)), ink::accent, 2.0F);
    fill(Box(band).cut_right(px(4.0F)), ink::accent, 2.0F);
  }
}

void Ruler::draw_events(Studio& studio, const TimeAxis& axis, const Box& scale) {
  float last_edit_x = -infinity;
  for (const Recording::Entry& entry : studio.session.recording().entries()) {
    const bool is_marker = entry.kind == "marker";
    const bool is_reset = entry.kind == "reset";
    const bool is_edit =
        is_reset || (entry.kind == "set" && entry.role == Recording::Entry::Role::event &&
                     !entry.moves_camera());
    const float x = std::round(axis.x_of(entry.time));
    if (!(is_marker || is_edit) || x < scale.min.x || x > scale.max.x ||
        (is_edit && std::abs(x - last_edit_x) < px(4.0F))) {
      continue;
    }
    const IdScope scope(entry.order);
    const Box box =
        is_marker ? Box::at({x, scale.min.y + px(1.0F)},
                            {std::min(text_width(Font::small, entry.name), px(120.0F)) + px(12.0F),
                             px(16.0F)})
                  : Box::around({x, scale.max.y - px(5.0F)}, px(9.0F, 9.0F));
    const Touch state = touch("event", box);
    if (is_marker) {
      draw_time_line(axis, entry.time, scale, ink::label);
      fill(box, state.lit() ? ink::text : ink::label, 3.0F);
      text(box.inset(px(6.0F), 0.0F), Font::small, ink::pane, entry.name);
    } else {
      last_edit_x = x;
      diamond(box.centre(), 4.0F, state.lit() ? ink::text : is_reset ? ink::danger : ink::accent);
      hint("event", box, is_reset ? std::string_view("Reset") : entry.name);
    }
    if (state.pressed) {
      marker_grip_ = axis.time_at(state.pointer.x) - entry.time;
      studio.later([time = entry.time](Studio& own) { own.session.seek(time); });
    } else if (is_marker && state.held && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3.0F))) {
      if (const Ticks time = std::max<Ticks>(axis.time_at(state.pointer.x) - marker_grip_, 0);
          time != entry.time) {
        studio.later([order = entry.order, time](Studio& own) { move_event(own, order, time); });
      }
    } else if (state.right_clicked) {
      ImGui::OpenPopup("event");
    }
    if (Menu menu("event", box, px(168.0F)); menu && menu.item({is_marker  ? "Delete the marker"
                                                                : is_reset ? "Delete this reset"
                                                                           : "Delete this edit"})) {
      studio.later([order = entry.order](Studio& own) { delete_event(own, order); });
    }
  }
}

void Ruler::draw(Studio& studio, const TimeAxis& axis, Box box) {
  const Clipped clipped(box);
  draw_loop(studio, axis, box.cut_top(px(loop_strip_height)));
  draw_time_scale(axis, box);
  draw_tool_strokes(studio, axis, box);
  draw_events(studio, axis, box);
  if (const Touch state = touch("scrub", box, Cursor::slide); state.held) {
    scrub_to(studio, axis, state.pointer.x);
  }
  draw_playhead_head(axis, studio.session.time(), box);
}

}  // namespace cantrip
