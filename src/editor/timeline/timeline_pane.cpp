#include "editor/timeline/timeline_pane.hpp"

#include "editor/commands/time_commands.hpp"
#include "editor/timeline/flash_lane.hpp"
#include "editor/timeline/transport.hpp"
#include "editor/ui/buttons.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float transport_height = 42.0F;
constexpr float usual_timeline_share = 0.31F;
constexpr float tallest_usual_timeline = 320.0F;
constexpr float lowest_timeline = transport_height + Ruler::height;
constexpr float tallest_timeline_share = 0.7F;

}  // namespace

float TimelinePane::height(const Studio& studio, float window_height, float scale) const {
  // A scenario has more use for the room than for the tracks.
  const float usual = (studio.is_on_scenario() ? lowest_timeline * scale
                                               : std::min(window_height * usual_timeline_share,
                                                          tallest_usual_timeline * scale)) +
                      (studio.scene().action() != nullptr ? MotionLanes::height * scale : 0.0F) +
                      (studio.flash.is_open() ? flash_lane_height * scale : 0.0F);
  const float wanted = std::max(points_ ? *points_ * scale : usual, lowest_timeline * scale);
  return std::round(std::min(wanted, window_height * tallest_timeline_share));
}

void TimelinePane::draw_grip(const Box& box) {
  const Touch state = touch("grip", Box(box).cut_top(px(5.0F)), Cursor::lift);
  if (state.held) {
    points_ = (box.max.y - state.pointer.y) / frame_state().scale + 2.0F;
  }
  fill(Box(box).cut_top(state.lit() ? px(2.0F) : 1.0F), state.lit() ? ink::accent : ink::hairline);
}

void TimelinePane::follow_playhead(Studio& studio) {
  const Playhead& playhead = studio.session.playhead();
  // The view keeps still under a drag, and catches up afterward.
  if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    return;
  }
  const std::optional<TimeSpan> recast = studio.view.is_recasting ? playhead.loop : std::nullopt;
  // An action's loop changes with most edits, which must not undo a zoom on what is edited.
  const bool is_zoomed = studio.is_on_action() && fitted_loop_ && recast &&
                         fitted_loop_->from == recast->from && axis_.view != fitted_view_;
  if (std::exchange(fitted_loop_, recast) != recast && recast && !is_zoomed) {
    axis_.fit(*recast);
    fitted_view_ = axis_.view;
  }
  const Ticks now = playhead.time();
  const TimeSpan& view = axis_.view;
  const bool is_out_of_view = now < view.from || now > view.to;
  if (std::exchange(followed_time_, now) != now && is_out_of_view &&
      !(playhead.loop && !playhead.is_paused)) {
    axis_.pan(now - view.length() / 4 - view.from);
  }
}

void TimelinePane::follow_pointer(const Box& ruler, const Box& lanes) {
  const ImGuiIO& io = ImGui::GetIO();
  const vec2 pointer = pointer_position();
  const bool is_over = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) &&
                       (ruler.contains(pointer) || lanes.contains(pointer));
  if (is_over && io.MouseWheel != 0.0F && (io.KeyCtrl || ruler.contains(pointer))) {
    axis_.zoom(pointer.x, std::pow(0.8, io.MouseWheel));
  }
  const bool is_panning =
      ImGui::IsMouseDown(ImGuiMouseButton_Right) || ImGui::IsMouseDown(ImGuiMouseButton_Middle);
  if (is_panning && panned_from_) {
    axis_.pan(axis_.ticks_in(*panned_from_ - pointer.x));
  }
  const bool is_pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Right) ||
                          ImGui::IsMouseClicked(ImGuiMouseButton_Middle);
  panned_from_ = is_panning && (panned_from_ || (is_over && is_pressed)) ? std::optional(pointer.x)
                                                                         : std::nullopt;
}

void TimelinePane::fit_take(Studio& studio) {
  const Survey survey = studio.session.survey();
  Ticks end = std::max({studio.session.recording().end(), studio.session.time(), ticks_per_second});
  for (uint cast = 0; cast < survey.casts().size(); ++cast) {
    if (survey.casts()[cast].gone == never) {
      end = std::max(end, life_of_cast(survey.times_of(cast)).to);
    }
  }
  if (const ActionPlan* plan = studio.session.plan()) {
    const Ticks over = survey.viewed(plan->end);
    end = over != never ? std::max(end, over) : end;
  }
  axis_.fit({0, end});
}

void TimelinePane::draw(Studio& studio, const Box& box, float label_width) {
  const Surface surface("timeline", box, Surface::Pointer::stops);
  fill(box, ink::pane);
  draw_grip(box);
  Box rest = box;
  draw_transport(studio, rest.cut_top(px(transport_height)), axis_.view);

  Box ruler = rest.cut_top(px(Ruler::height));
  ButtonRow fits(ruler.cut_left(label_width).inset(px(metric::gap), 0.0F), 22.0F);
  axis_.left = ruler.min.x;
  axis_.width = std::max(ruler.width() - px(metric::padding), 1.0F);
  if (fits.add_left("take", {.title = "Fit take", .hint = "Shows all that has happened"})) {
    fit_take(studio);
  }
  if (fits.add_left("cast", {.title = studio.session.playhead().loop ? "Fit loop"
                                      : studio.is_on_action()        ? "Fit action"
                                                                     : "Fit cast"})) {
    axis_.fit(span_of_interest(studio));
    fitted_view_ = axis_.view;
  }
  follow_playhead(studio);
  follow_pointer(ruler, {{ruler.min.x, rest.min.y}, rest.max});

  ruler_.draw(studio, axis_, ruler);
  if (studio.flash.is_open() && rest.height() >= px(flash_lane_height)) {
    draw_flash_lane(studio, axis_, rest.cut_top(px(flash_lane_height)));
  }
  if (studio.scene().action() != nullptr && rest.height() >= px(MotionLanes::height)) {
    motion_.draw(studio, axis_, rest.cut_top(px(MotionLanes::height)));
  }
  if (rest.height() > 0.0F) {
    tracks_.draw(studio, axis_, rest);
  }
}

}  // namespace cantrip
