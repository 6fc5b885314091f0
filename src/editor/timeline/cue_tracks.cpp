#include "editor/timeline/cue_tracks.hpp"

#include "editor/commands/action_commands.hpp"
#include "editor/panes/layer_ink.hpp"
#include "editor/timeline/bars.hpp"
#include "editor/timeline/motion_lanes.hpp"
#include "editor/timeline/ruler.hpp"
#include "editor/ui/widgets.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float cue_chevron_width = 16.0F;
constexpr float cue_snap_reach = 6.0F;

/// A cue's plan, on the viewer's clock.
struct ViewedCue {
  LayerRun run;
  Ticks drained = 0;  ///< When it would end, but for its tail's limit.
};

ViewedCue viewed_cue(Studio& studio, int cue) {
  const CuePlan& plan = studio.session.plan()->cues[cue];
  const Survey survey = studio.session.survey();
  return {{survey.viewed(plan.start), survey.viewed(plan.ending), survey.viewed(plan.end)},
          survey.viewed(plan.end + plan.tail_cut)};
}

/// It stays clear of the bar's end, and in view. Nothing if the effect has no tail.
std::optional<float> tail_grip_x(const TimeAxis& axis, const ViewedCue& cue) {
  const float nearest = std::max(axis.x_of(cue.run.ending), axis.x_of(cue.run.start) + px(4.0F)) +
                        px(2.0F * bar_end_reach);
  if (cue.drained <= cue.run.ending) {
    return std::nullopt;
  }
  return std::max(std::min(axis.x_of(cue.run.end), axis.left + axis.width - px(2.0F)), nearest);
}

/// A diamond on an edge that is bound to a moment, and a tether to that if it has an offset.
void draw_binding(Studio& studio, const TimeAxis& axis, const JsonValue* moment, Ticks edge,
                  const Box& lane, bool has_tether) {
  if (moment == nullptr || !moment->is_object()) {
    return;
  }
  const Survey survey = studio.session.survey();
  const vec2 own{std::round(axis.x_of(survey.viewed(edge))), lane.centre().y};
  if (offset_of(*moment) == 0.0) {
    diamond(own, 5.0F, ink::pane);
    diamond(own, 3.5F, ink::text);
  } else if (has_tether) {
    const float x = std::round(axis.x_of(survey.viewed(edge - to_ticks(offset_of(*moment)))));
    fill({{std::min(x, own.x), own.y}, {std::max(x, own.x), own.y + px(1.0F)}}, ink::label);
    diamond({x, own.y}, 4.5F, ink::label);
    diamond({x, own.y}, 2.8F, ink::pane);
  }
}

void draw_tail_marks(const TimeAxis& axis, const ViewedCue& cue, const Box& lane, Ink color,
                     bool has_grip) {
  const float last = std::min(axis.x_of(cue.drained), lane.max.x);
  const float first = std::max(axis.x_of(cue.run.end), lane.min.x);
  for (int dot = 1; first + dot * px(6.0F) < last; ++dot) {
    disc({first + dot * px(6.0F), lane.centre().y}, 1.0F, faded(color, 0.45F));
  }
  const std::optional<float> x = tail_grip_x(axis, cue);
  if (x && (has_grip || cue.drained > cue.run.end)) {
    fill(Box::around({*x, lane.centre().y}, px(3.0F, bar_height)),
         has_grip ? color : faded(color, 0.5F), 1.5F);
  }
}

void draw_cue_name(const ActionCue& cue, Box name, bool is_selected, bool is_open) {
  icon(name.cut_left(px(cue_chevron_width)).centre(),
       is_open ? Icon::chevron_down : Icon::chevron_right, ink::muted);
  name.cut_left(px(4.0F));
  const Font font = is_open ? Font::strong : Font::body;
  text(name.cut_left(std::min(text_width(font, cue.id), name.width())), font,
       is_selected ? ink::accent
       : is_open   ? ink::text
                   : ink::label,
       cue.id);
  name.cut_left(px(metric::gap));
  const bool is_at_target = cue.settings.placement == CuePlacement::target;
  const std::string_view place = is_at_target ? "target" : std::string_view(cue.anchor);
  if (text_width(Font::small, place) <= name.width()) {
    text(name, Font::small, ink::faint, place, Align::right);
  }
}

}  // namespace

std::optional<CueGrip> CueTracks::grip_of(Studio& studio, const TimeAxis& axis, int cue, float x) {
  const ViewedCue viewed = viewed_cue(studio, cue);
  if (x < axis.left || viewed.run.end == never) {
    return std::nullopt;
  }
  if (const auto tail = tail_grip_x(axis, viewed);
      tail && std::abs(x - *tail) < px(bar_end_reach)) {
    return CueGrip::tail;
  }
  const auto grip = grip_at(axis, viewed.run.start, viewed.run.ending, viewed.run.end, x);
  if (!grip) {
    return std::nullopt;
  }
  return grip == BarDrag::Grip::body    ? CueGrip::body
         : grip == BarDrag::Grip::start ? CueGrip::start
                                        : CueGrip::end;
}

void CueTracks::draw(Studio& studio, const TimeAxis& axis, int cue, const Box& row,
                     bool is_lit) const {
  const ActionCue& own = studio.scene().action()->cues[cue];
  const bool is_current = studio.cue() == cue;
  const bool is_selected = is_current && studio.is_on_action();
  if (is_current || is_lit) {
    fill(row, is_selected ? faded(ink::accent, 0.1F) : ink::raised);
  }
  draw_cue_name(own, name_box(axis, row), is_selected, is_current && !is_selected);

  const Box lane = lane_box(axis, row);
  const ViewedCue viewed = viewed_cue(studio, cue);
  if (held_ && held_->cue == cue && !held_->readout.empty()) {
    draw_readout(row, pointer_position().x, held_->readout);
  }
  const Clipped clipped(lane);
  const Ink color = mixed(ink_of_cue(own), ink::label, is_current ? 0.0F : 0.15F);
  draw_bar(axis, viewed.run, lane, color, is_current ? 1.0F : is_lit ? 0.9F : 0.75F);
  draw_tail_marks(axis, viewed, lane, color, is_selected || is_lit);
  if (is_selected) {
    outline(
        bar_between(axis, viewed.run.start, viewed.run.ending, lane, bar_height).inset(-px(1.0F)),
        ink::text, bar_radius + 1.0F);
  }
  const CuePlan& plan = studio.session.plan()->cues[cue];
  const JsonValue& written = studio.action_file()->draft().file.find("cues")->children[cue];
  draw_binding(studio, axis, written.find("start"), plan.start, lane, is_selected || is_lit);
  draw_binding(studio, axis, written.find("end"), plan.ending, lane, is_selected || is_lit);
}

void CueTracks::draw_guides(Studio& studio, const TimeAxis& axis, const Box& lanes) const {
  const Clipped clipped(lanes);
  const Survey survey = studio.session.survey();
  float last_x = -infinity;
  for (const MotionBoundary& boundary : boundaries_in_view(studio, axis)) {
    const Ticks time = survey.viewed(boundary.time);
    const bool is_marker = boundary.kind == Boundary::marker;
    const bool is_edge = boundary.kind == Boundary::motion_end ||
                         (boundary.kind == Boundary::step_enter && boundary.pass == 0);
    if ((is_marker || is_edge) && axis.x_of(time) >= last_x + 1.0F) {
      last_x = axis.x_of(time);
      draw_time_line(axis, time, lanes, is_marker ? faded(ink::label, 0.3F) : ink::hairline);
    }
  }
  if (held_ && !held_->readout.empty()) {
    for (const auto& boundary : {held_->move.start_on, held_->move.end_on}) {
      if (boundary) {
        draw_time_line(axis, survey.viewed(boundary->time), lanes, ink::accent);
      }
    }
  }
}

void CueTracks::press(Studio& studio, const TimeAxis& axis, int cue, float x) {
  const Action& action = *studio.scene().action();
  const bool is_open = studio.cue() == cue && !studio.is_on_action();
  const bool is_on_chevron = x < px(metric::gap + cue_chevron_width + 2.0F);
  const bool opens = is_on_chevron || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
  studio.later([part = ActionPart::of_cue(action.cues[cue].id)](Studio& own) { own.select(part); });
  if (opens && !is_open) {
    studio.later(open_cue_effect);
  }
  if (const std::optional<CueGrip> grip = grip_of(studio, axis, cue, x)) {
    held_ = Held{cue, *grip,
                 CueRetiming(studio.action_file()->draft().file, action, *studio.session.plan(),
                             cue, *grip)};
  }
}

void CueTracks::drag(Studio& studio, const TimeAxis& axis, float from_x, float to_x) {
  if (!held_) {
    return;
  }
  const Survey survey = studio.session.survey();
  const CueRetiming& retiming = held_->retiming;
  // A tail's grip is not always where the tail ends.
  const Ticks time = held_->grip == CueGrip::tail
                         ? axis.time_at(to_x)
                         : survey.viewed(retiming.origin()) + axis.ticks_in(to_x - from_x);
  const Ticks reach =
      survey.world_at(time + axis.ticks_in(px(cue_snap_reach))) - survey.world_at(time);
  const CueRetiming::Move move =
      retiming.move_to(survey.world_at(time), ImGui::GetIO().KeyCtrl ? 0 : reach);
  const auto gist = [](const CueRetiming::Move& of) {
    return std::tuple(of.by, of.start_on.has_value(), of.end_on.has_value());
  };
  if (gist(move) != gist(held_->move) || held_->readout.empty()) {
    const JsonValue cue = retiming.moved(move);
    held_->move = move;
    held_->readout = retiming.describe(cue);
    studio.later([cue](Studio& own) { retime_cue(own, cue); });
  }
}

}  // namespace cantrip
