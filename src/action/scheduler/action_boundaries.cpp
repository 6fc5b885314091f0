// The boundaries of a playing action: its motion's, the starts of its cues, and its retirement.
#include "action/scheduler/state.hpp"

namespace cantrip {
namespace {

/// One that has been stopped leaves its pass, and then ends. Its time is from the action's start.
MotionBoundary next_of_motion(const LiveAction& live) {
  const MotionBoundary& planned = live.action->motion->boundaries()[live.next_boundary];
  // What the action passes in silence to reach its start is passed all the same.
  if (!live.stopped || live.start + planned.time < live.told_from.world) {
    return planned;
  }
  MotionBoundary cut = live.open_pass != nullptr ? *live.open_pass : MotionBoundary{};
  cut.time = *live.stopped - live.start;
  cut.kind = live.open_pass != nullptr ? Boundary::step_exit : Boundary::motion_end;
  return cut;
}

void pass_motion(LiveAction& live, ActionEvent& event) {
  const MotionBoundary boundary = next_of_motion(live);
  const MotionBoundary& planned = live.action->motion->boundaries()[live.next_boundary];
  if (boundary.kind == Boundary::motion_end) {
    live.is_moving = false;
    return;
  }
  const ActionStep& step = live.action->motion->steps()[boundary.step];
  event.step = step.id;
  event.pass = boundary.pass + 1;
  if (boundary.kind == Boundary::marker) {
    event.name = step.markers[boundary.marker].name;
  } else {
    live.open_pass = boundary.kind == Boundary::step_enter ? &planned : nullptr;
  }
  live.next_boundary += planned.kind != Boundary::motion_end ? 1 : 0;
}

}  // namespace

DueBoundary SchedulerState::next_boundary(LiveAction& live, LiveActor& actor) const {
  DueBoundary first;
  const auto due_at = [&](Ticks time, bool is_by_scheduler, Boundary kind) {
    const bool is_told = time >= (is_by_scheduler ? live.told_from.time : live.told_from.world);
    const Ticks when = is_by_scheduler ? time : actor.clock.first_time_at(time);
    return DueBoundary{.time = is_told ? std::max(when, now) : when,
                       .kind = kind,
                       .serial = live.serial,
                       .action = &live,
                       .is_told = is_told};
  };
  if (live.is_moving) {
    const MotionBoundary boundary = next_of_motion(live);
    first.offer(due_at(live.start + boundary.time, false, boundary.kind));
  }
  bool has_more = live.is_moving;
  for (int index = 0; index < std::ssize(live.cues); ++index) {
    const LiveCue& cue = live.cues[index];
    const ActionCue& recipe = live.action->cues[index];
    has_more =
        has_more || cue.stage == LiveCue::Stage::waiting || cue.stage == LiveCue::Stage::playing;
    if (cue.stage == LiveCue::Stage::waiting && cue.start != never) {
      const bool lapses = live.awaits_the_game(index);
      const Ticks wait = lapses ? to_ticks(as_written(recipe.settings.window)) + 1 : 0;
      DueBoundary due = due_at(cue.start + wait, cue.starts_by_scheduler, Boundary::cue_start);
      due.cue_id = recipe.id;
      due.index = index;
      due.is_told = due.is_told && !lapses;
      first.offer(due);
    }
  }
  if (!has_more && !live.has_retired) {
    first.offer(due_at(now, true, Boundary::retirement));
  }
  return first;
}

ActionEvent SchedulerState::event_of(const LiveAction& live, Boundary kind) const {
  return {.time = now, .kind = kind, .actor = live.actor, .action = live.self, .tag = live.tag};
}

void SchedulerState::pass_boundary(const DueBoundary& due, LiveAction& live, ActionEvent& event) {
  event = event_of(live, due.kind);
  if (due.kind == Boundary::retirement) {
    event.reason = Status::finished;
    live.has_retired = true;
    if (!live.is_kept) {
      drop_action(live, Status::ok);
    }
  } else if (due.kind != Boundary::cue_start) {
    pass_motion(live, event);
    if (!live.is_moving) {
      release_rig(live);
    }
  } else if (live.awaits_the_game(due.index)) {
    skip_cue(live, due.index);
    live.cues[due.index].stage = LiveCue::Stage::lapsed;
  } else if (effects.size() >= options.max_effects) {
    skip_cue(live, due.index);
    event.kind = Boundary::retirement;
    event.cue = due.cue_id;
    event.reason = Status::full;
  } else {
    LiveEffect& effect = start_cue(live, due.index, due.time);
    pass_boundary(due, effect, event);
  }
}

}  // namespace cantrip
