#include "editor/timeline/motion_lanes.hpp"

#include <utility>

#include "assets/model_names.hpp"
#include "author/marker_edits.hpp"
#include "editor/commands/action_commands.hpp"
#include "editor/panes/action_list.hpp"
#include "editor/timeline/bars.hpp"
#include "editor/timeline/ruler.hpp"
#include "editor/ui/buttons.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float steps_lane_height = 34.0F;
constexpr float step_height = 26.0F;
constexpr float marker_height = 16.0F;
constexpr float widest_marker = 132.0F;
constexpr Ink step_ink = make_ink(0x8fa6d6);

/// A strip along its foot, with a piece for each pass.
void draw_passes(const Survey& survey, const TimeAxis& axis, const ActionStep& step,
                 const Box& strip, Ink color) {
  const auto x_of = [&](int pass) {
    return std::round(axis.x_of(survey.viewed(step.pass_start(pass))));
  };
  const int passes = step.settings.repeat;
  const int stride =
      to_seconds(step.pass_length) < to_seconds(axis.ticks_in(px(6.0F))) ? passes : 1;
  for (int pass = 0; pass < passes && x_of(pass) < axis.left + 2.0F * axis.width; pass += stride) {
    const Box piece{{x_of(pass) + px(3.0F), strip.min.y},
                    {x_of(pass + stride) - px(3.0F), strip.max.y}};
    if (piece.width() > 0.0F && piece.max.x > axis.left) {
      fill(piece, color, pill);
    }
  }
}

/// As much as there is room for. What is cut short is the last.
void draw_step_title(const ActionStep& step, const Model& model, Box box, bool is_selected) {
  const auto add = [&](Font font, Ink color, std::string_view words, bool can_be_cut) {
    const float width = text_width(font, words);
    if (!words.empty() && box.width() >= (can_be_cut ? std::min(width, px(28.0F)) : width)) {
      text(box.cut_left(std::min(width, box.width())), font, color, words);
      box.cut_left(px(6.0F));
    }
  };
  const StepSettings& settings = step.settings;
  const std::string_view clip =
      step.clip != no_index ? std::string_view(telling_name(model.clips[step.clip])) : "Rest pose";
  add(Font::body, is_selected ? ink::accent : ink::text, step.id, true);
  add(Font::small, ink::label, clip, true);
  add(Font::small, ink::text,
      settings.repeat > 1 ? ShortText("×{}", settings.repeat) : ShortText(""), false);
  add(Font::small, ink::muted,
      settings.rate != 1.0F ? ShortText("at {:.3g}×", settings.rate) : ShortText(""), false);
}

void draw_step(Studio& studio, const TimeAxis& axis, const ActionStep& step, const Box& box,
               bool is_selected, bool is_lit) {
  const Survey survey = studio.session.survey();
  const auto x_of = [&](Ticks time) {
    return std::clamp(std::round(axis.x_of(survey.viewed(time))), box.min.x, box.max.x);
  };
  const Ink color = is_selected ? ink::accent : step_ink;
  const float strength = is_lit || is_selected ? 0.27F : 0.21F;
  const Box played{box.min, {x_of(step.pass_start(step.settings.repeat)), box.max.y}};
  const Box held{{played.max.x, box.min.y}, box.max};
  fill(box, mixed(ink::pane, color, 0.4F * strength), 4.0F);
  if (played.width() > 0.0F) {
    fill(played, mixed(ink::pane, color, strength), 4.0F);
  }
  if (step.settings.blend_in > 0.0F) {
    // The wedge is what is left of the pose before it.
    const vec2 tip{x_of(step.start + to_ticks(step.settings.blend_in)), box.min.y};
    polygon(std::array{box.min, tip, vec2(box.min.x, box.max.y)}, faded(ink::pane, 0.75F));
  }
  draw_passes(survey, axis, step, Box(box).cut_bottom(px(4.0F)).cut_top(px(2.0F)),
              faded(color, 0.8F));
  outline(box, is_selected ? ink::accent : faded(color, 0.22F), 4.0F);

  const bool only_holds = step.pass_length == 0;
  Box title = (only_holds ? box : played).inset(px(7.0F), 0.0F).moved(px(0.0F, -2.0F));
  title.min.x = std::max(title.min.x, axis.left + px(7.0F));
  draw_step_title(step, *studio.scene().action()->motion->model(), title, is_selected);
  if (!only_holds && held.width() > text_width(Font::small, "hold") + px(6.0F)) {
    text(held.moved(px(0.0F, -1.0F)), Font::small, ink::muted, "hold", Align::centre);
  }
}

ClipMoment marker_of(const Action& action, const MotionBoundary& boundary) {
  const ActionStep& step = action.motion->steps()[boundary.step];
  const StepMarker& marker = step.markers[boundary.marker];
  return {step.clip, marker.name, seconds_in_clip(step, marker.time)};
}

bool is_selected_marker(const Studio& studio, const ClipMoment& marker) {
  const std::optional<ActionPart>& part = studio.selection.part;
  return part && part->marker.clip == marker.clip && part->marker.name == marker.name &&
         std::abs(part->marker.seconds - marker.seconds) < 1e-4;
}

/// One of the model's own is hollow.
void draw_marker(Studio& studio, const ClipMoment& marker, const Box& box, float foot,
                 bool is_lit) {
  const bool is_solid =
      is_in_recipe(studio.action_file()->draft().file, *studio.scene().action(), marker);
  const Ink color = is_selected_marker(studio, marker) ? ink::accent
                    : is_lit                           ? ink::text
                                                       : ink::label;
  fill(box, is_solid ? color : ink::pane, 3.0F);
  outline(box, color, 3.0F);
  fill({{box.min.x, box.centre().y}, {box.min.x + px(1.0F), foot}}, color);
  if (box.width() >= std::min(text_width(Font::small, marker.name) + px(10.0F), px(32.0F))) {
    text(box.inset(px(5.0F), 0.0F), Font::small, is_solid ? ink::pane : color, marker.name);
  }
}

}  // namespace

std::span<const MotionBoundary> boundaries_in_view(Studio& studio, const TimeAxis& axis) {
  const Survey survey = studio.session.survey();
  const std::span<const MotionBoundary> all = studio.scene().action()->motion->boundaries();
  const Ticks last = survey.world_at(axis.view.to + axis.ticks_in(px(metric::padding)));
  return {std::ranges::lower_bound(all, survey.world_at(axis.view.from), {}, &MotionBoundary::time),
          std::ranges::upper_bound(all, last, {}, &MotionBoundary::time)};
}

std::optional<ActionPart> MotionLanes::draw_steps(Studio& studio, const TimeAxis& axis,
                                                  const Box& lane, const Touch& state) {
  const Survey survey = studio.session.survey();
  const std::optional<ActionPart>& part = studio.selection.part;
  std::optional<ActionPart> pointed;
  for (const ActionStep& step : studio.scene().action()->motion->steps()) {
    Box box =
        bar_between(axis, survey.viewed(step.start), survey.viewed(step.end), lane, step_height);
    box.max.x -= px(1.0F);
    const bool is_pointed = state.hovered && box.contains(state.pointer);
    if (is_pointed) {
      pointed = ActionPart::of_step(step.id);
    }
    draw_step(studio, axis, step, box,
              part && part->kind == ActionPart::Kind::step && part->id == step.id,
              is_pointed && !state.held);
  }
  return pointed;
}

std::optional<MotionBoundary> MotionLanes::draw_markers(Studio& studio, const TimeAxis& axis,
                                                        const Box& lane, const Touch& state) {
  const Survey survey = studio.session.survey();
  const std::span<const MotionBoundary> shown = boundaries_in_view(studio, axis);
  const Box band = lane.band(px(marker_height)).moved(px(0.0F, -2.0F));
  const auto x_of = [&](const MotionBoundary& boundary) {
    return std::round(axis.x_of(survey.viewed(boundary.time)));
  };
  std::optional<MotionBoundary> pointed;
  float taken = -infinity;
  for (auto own = shown.begin(); own != shown.end(); ++own) {
    if (own->kind != Boundary::marker || x_of(*own) < taken - px(3.0F * marker_height)) {
      continue;
    }
    // Each is as wide as there is room for. Those of one instant stand side by side.
    const ClipMoment marker = marker_of(*studio.scene().action(), *own);
    const float left = std::max(x_of(*own), taken);
    const auto next = std::find_if(own + 1, shown.end(), [](const MotionBoundary& other) {
      return other.kind == Boundary::marker;
    });
    const float room = (next != shown.end() ? x_of(*next) : lane.max.x) - left - px(2.0F);
    const float wanted =
        std::min(text_width(Font::small, marker.name) + px(11.0F), px(widest_marker));
    const Box box =
        Box::at({left, band.min.y}, {std::max(std::min(wanted, room), px(6.0F)), band.height()});
    taken = box.max.x + px(2.0F);

    const Box reach{{left - px(4.0F), lane.min.y}, {box.max.x, lane.max.y}};
    const bool is_pointed = state.hovered && !pointed && reach.contains(state.pointer);
    if (is_pointed) {
      pointed = *own;
    }
    if (is_pointed && box.width() < wanted && !state.held) {
      hint("marker", reach, marker.name);
    }
    draw_marker(studio, marker, box, left == x_of(*own) ? lane.max.y : box.centre().y, is_pointed);
  }
  return pointed;
}

void MotionLanes::drag_marker(Studio& studio, const TimeAxis& axis, const Box& lane, float x) {
  constexpr double steps_a_second = 100.0;
  const std::span<const ActionStep> steps = studio.scene().action()->motion->steps();
  if (held_->step >= std::ssize(steps)) {
    return;
  }
  const ActionStep& step = steps[held_->step];
  const Survey survey = studio.session.survey();
  const Ticks wanted = survey.viewed(held_->time) + axis.ticks_in(x - press_.x);
  const auto in_clip = [&](Ticks time) {
    return seconds_in_clip(step, survey.world_at(time) - held_->pass_start);
  };
  double seconds = std::clamp(std::round(in_clip(wanted) * steps_a_second) / steps_a_second,
                              seconds_in_clip(step, 0), seconds_in_clip(step, step.pass_length));
  const auto snap_to = [&](Ticks time) {
    if (std::abs(wanted - time) <= axis.ticks_in(px(4.0F)) && !ImGui::GetIO().KeyCtrl) {
      seconds = in_clip(time);
    }
  };
  snap_to(survey.viewed(held_->time));
  snap_to(survey.viewed(held_->pass_start + step.pass_length));
  if (studio.session.is_paused()) {
    snap_to(studio.session.time());
  }
  if (std::exchange(held_->seconds, seconds) != seconds) {
    studio.later([seconds](Studio& own) { move_selected_marker(own, seconds); });
  }
  draw_readout(lane, x, ShortText("{:.4g} s of the clip", seconds));
}

void MotionLanes::draw(Studio& studio, const TimeAxis& axis, const Box& box) {
  const Action& action = *studio.scene().action();
  Box markers_row = box;
  const Box steps_row = markers_row.cut_top(px(steps_lane_height));
  text(name_box(axis, steps_row).inset(px(4.0F), 0.0F), Font::caps, ink::muted, "Steps");
  Box name = name_box(axis, markers_row).moved(px(0.0F, -2.0F));
  if (button("mark", name.cut_right(px(22.0F)).band(px(20.0F)),
             {.shape = Icon::plus,
              .hint = "Adds a marker to the clip, at the playhead",
              .key = studio.is_on_action() ? studio.key(KeyAction::marker) : ""})) {
    studio.later([](Studio& own) { ask_for_clip_marker(own, own.session.time()); });
  }
  text(name.inset(px(4.0F), 0.0F), Font::caps, ink::muted, "Markers");
  fill(Box(box).cut_bottom(1.0F), ink::hairline);

  const Box lanes = lane_box(axis, box);
  const Touch state = touch("motion", lanes, Cursor::arrow);
  std::optional<ActionPart> pointed;
  std::optional<MotionBoundary> marker;
  {
    const Clipped clipped(lanes);
    pointed = draw_steps(studio, axis, lane_box(axis, steps_row), state);
    marker = draw_markers(studio, axis, lane_box(axis, markers_row), state);
    draw_time_line(axis, studio.session.time(), lanes, ink::text);
  }
  if (marker) {
    pointed = ActionPart::of_marker(marker_of(action, *marker));
  }
  if (pointed || held_) {
    frame_state().cursor = marker || held_ ? Cursor::slide : Cursor::hand;
  }

  if (state.pressed || state.right_clicked) {
    press_ = state.pointer;
    is_scrubbing_ = !pointed;
  }
  // A right drag pans, so only a right click opens the menu.
  const bool asks_for_menu = ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                             glm::distance(state.pointer, press_) < px(4.0F);
  if (pointed && (state.pressed || asks_for_menu)) {
    studio.later([part = *pointed](Studio& own) { own.select(part); });
  }
  if (state.double_clicked && pointed) {
    studio.later(ask_to_rename_part);
  } else if (state.double_clicked && markers_row.contains(state.pointer)) {
    studio.later(
        [time = axis.time_at(state.pointer.x)](Studio& own) { ask_for_clip_marker(own, time); });
  } else if (state.pressed && marker) {
    held_ = Held{marker->step, action.motion->steps()[marker->step].pass_start(marker->pass),
                 marker->time, pointed->marker.seconds};
  } else if (!state.held) {
    held_.reset();
  } else if (is_scrubbing_) {
    scrub_to(studio, axis, state.pointer.x);
  } else if (held_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3.0F))) {
    drag_marker(studio, axis, lane_box(axis, markers_row), state.pointer.x);
  }
  if (pointed && asks_for_menu) {
    ImGui::OpenPopup("part");
  }
  draw_part_menu(studio, "part", Box::around(press_, vec2(0.0F)));
}

}  // namespace cantrip
