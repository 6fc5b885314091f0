#include "author/cue_retiming.hpp"

#include <fmt/core.h>

#include "action/recipe/limits.hpp"
#include "author/formula_edits.hpp"

namespace cantrip {
namespace {

constexpr Ticks retiming_step = ticks_per_second / 100;

std::string with_offset(const JsonValue& moment) {
  const double offset = offset_of(moment);
  if (moment.is_number()) {
    return fmt::format("At {:g} s", offset);
  }
  return moment_title(moment) +
         (offset == 0.0 ? ""
                        : fmt::format(" {} {:g} s", offset < 0.0 ? '-' : '+', std::abs(offset)));
}

}  // namespace

CueRetiming::CueRetiming(const JsonValue& file, const Action& action, const ActionPlan& plan,
                         int cue, CueGrip grip)
    : motion_(action.motion),
      original_(*find_part(file, ActionPart::of_cue(action.cues[cue].id))),
      times_(plan.cues[cue]),
      grip_(grip),
      follows_a_cue_(action.cues[cue].after != no_index),
      runs_to_motion_end_(!action.cues[cue].length && times_.ending == motion_->duration() &&
                          is_endless(*action.cues[cue].effect, action.cues[cue].tuning)) {
  const Ticks slack = std::max<Ticks>(times_.ending - times_.start - retiming_step, 0);
  const Ticks far = to_ticks(longest_action);
  if (grip == CueGrip::tail) {
    least_ = times_.ending - times_.end;
    most_ = times_.tail_cut;
  } else if (grip == CueGrip::end) {
    least_ = -slack;
    most_ = far;
  } else {
    least_ = -action.cues[cue].start;
    most_ = grip == CueGrip::start || runs_to_motion_end_ ? slack : far;
  }
}

Ticks CueRetiming::origin() const {
  return grip_ == CueGrip::tail ? times_.end : grip_ == CueGrip::end ? times_.ending : times_.start;
}

/// Whether the file's moment for that edge changes.
bool CueRetiming::moves(CueEdge edge) const {
  if (grip_ == CueGrip::body) {
    return edge == CueEdge::start || original_.find("end") != nullptr;
  }
  return grip_ == (edge == CueEdge::start ? CueGrip::start : CueGrip::end);
}

CueRetiming::Move CueRetiming::move_to(Ticks time, Ticks reach) const {
  const Ticks wanted = time - origin();
  const auto time_of = [&](CueEdge edge) {
    return edge == CueEdge::start ? times_.start : times_.ending;
  };
  const auto near = [&](CueEdge edge, Ticks by, Ticks within) {
    return moves(edge) && !follows_a_cue_
               ? boundary_near(*motion_, time_of(edge) + by, within, edge)
               : std::nullopt;
  };

  const double steps = std::round(to_seconds(wanted) / to_seconds(retiming_step));
  Move move{std::clamp(static_cast<Ticks>(steps) * retiming_step, least_, most_)};
  Ticks nearest = reach;
  for (const CueEdge edge : {CueEdge::end, CueEdge::start}) {
    if (const std::optional<MotionBoundary> boundary = near(edge, wanted, nearest)) {
      const Ticks by = boundary->time - time_of(edge);
      if (by >= least_ && by <= most_) {
        move.by = by;
        nearest = std::abs(by - wanted);
      }
    }
  }
  // With no reach, only the action's own start binds, since nothing can lie before it.
  if (reach > 0 || times_.start + move.by == 0) {
    move.start_on = near(CueEdge::start, move.by, 0);
  }
  if (reach > 0) {
    move.end_on = near(CueEdge::end, move.by, 0);
  }
  return move;
}

void CueRetiming::move_tail(JsonValue& cue, Ticks by) const {
  JsonValue& tail = cue.object_at("tail");
  if (by < times_.tail_cut) {
    tail.set("seconds", short_number(to_seconds(times_.end + by - times_.ending)));
  } else {
    tail.erase("seconds");
  }
}

JsonValue CueRetiming::moved(const Move& move) const {
  JsonValue cue = original_;
  if (move.by == 0) {
    return cue;
  }
  if (grip_ == CueGrip::tail) {
    move_tail(cue, move.by);
    return cue;
  }
  const Ticks length = times_.ending - times_.start;
  if (move.start_on) {
    bind_edge(cue, CueEdge::start, moment_at(*motion_, *move.start_on), length);
  } else if (moves(CueEdge::start)) {
    shift_moment(cue.object_at("start"), to_seconds(move.by));
  }

  JsonValue* end = cue.find("end");
  if (move.end_on) {
    bind_edge(cue, CueEdge::end, moment_at(*motion_, *move.end_on), length);
  } else if (end != nullptr && moves(CueEdge::end)) {
    shift_moment(*end, to_seconds(move.by));
  } else if (grip_ == CueGrip::end) {
    set_duration(cue, length + move.by);
  } else if (end == nullptr && grip_ == CueGrip::start && !runs_to_motion_end_) {
    set_duration(cue, length - move.by);
  }
  return cue;
}

std::string CueRetiming::describe(const JsonValue& moved_cue) const {
  if (grip_ == CueGrip::tail) {
    const JsonValue* tail = moved_cue.find("tail");
    const JsonValue* seconds = tail != nullptr ? tail->find("seconds") : nullptr;
    return seconds != nullptr ? fmt::format("A tail of {:g} s", seconds->number)
                              : "All of its tail";
  }
  const CueEdge edge = grip_ == CueGrip::end ? CueEdge::end : CueEdge::start;
  if (const JsonValue* moment = moved_cue.find(key_of(edge))) {
    return with_offset(*moment);
  }
  if (edge == CueEdge::start) {
    return with_offset(JsonValue::of_number(0.0));
  }
  const JsonValue* duration = moved_cue.find("duration");
  return duration != nullptr ? fmt::format("For {:g} s", duration->number) : "By itself";
}

}  // namespace cantrip
