// What only the game can say: where something was hit, and where a beam ends.
#include <utility>

#include "action/scheduler/checks.hpp"
#include "action/scheduler/effect_view.hpp"

namespace cantrip {
namespace {

/// The cues that a request names: one by its id, or with none all of a kind.
template <typename Test>
auto chosen_by(const Action& action, std::string_view id, Test is_of_the_kind) {
  return [&action, id, is_of_the_kind](int index) {
    const ActionCue& cue = action.cues[index];
    return is_of_the_kind(cue.settings) && (id.empty() || cue.id == id);
  };
}

Status check_stamp(Ticks stamp, Ticks now, const CueSettings& cue) {
  if (stamp > now) {
    return Status::future;
  }
  return stamp < now - to_ticks(as_written(cue.max_age)) ? Status::stale : Status::ok;
}

/// Impacts that are asked for together keep their distance in time from the first of them.
template <typename Test>
Ticks delay_of(const Action& action, int index, Test is_chosen) {
  Ticks first = action.cues[index].start;
  for (int other = 0; other < std::ssize(action.cues); ++other) {
    if (is_chosen(other) && action.cues[other].after == action.cues[index].after) {
      first = std::min(first, action.cues[other].start);
    }
  }
  return action.cues[index].start - first;
}

/// Until the end of its motion and of all that it is playing.
Ticks time_left_in(SchedulerState& state, const LiveAction& live, Moment now) {
  Ticks left = live.stopped ? 0 : live.start + live.action->motion->duration() - now.world;
  for (const LiveCue& cue : live.cues) {
    if (LiveEffect* effect = state.effects.find(cue.effect)) {
      state.keep_up_with_edits(*effect);
      left = std::max(left, effect->times.end - effect->own_time(now));
    }
  }
  return left;
}

/// From its start to the end of its tail.
Ticks life_of_impact(const ActionCue& cue) {
  Tuning tuning = cue.tuning;
  tuning.refit(*cue.effect);
  EffectInstance instance{.tuning = tuning.slots()};
  give_length(instance, length_of(cue, 0.0, 0));
  const Ticks end = cue.effect->end_of(instance);
  return cue.tail.longest ? std::min(end, cue.effect->ending_of(instance) + *cue.tail.longest)
                          : end;
}

/// The action leaves room for an impact that starts within its window. A later one must fit in
/// what else remains.
Status check_impact(SchedulerState& state, const LiveAction& live, int index, Ticks stamp,
                    Ticks delay) {
  const ActionCue& cue = live.action->cues[index];
  const LiveCue& own = live.cues[index];
  if (own.hit) {
    return Status::already_asked;
  }
  if (const Status fault = check_stamp(stamp, state.now, cue.settings); fault != Status::ok) {
    return fault;
  }
  const Moment now = state.now_of(state.actors[live.actor]);
  const Ticks start = (own.starts_by_scheduler ? now.time : now.world) + delay;
  const bool is_in_window =
      own.stage == LiveCue::Stage::waiting &&
      (own.start == never || start <= own.start + to_ticks(as_written(cue.settings.window)));
  const bool fits = own.stage != LiveCue::Stage::over && !live.has_retired &&
                    (is_in_window || delay + life_of_impact(cue) <= time_left_in(state, live, now));
  return fits ? Status::ok : Status::too_late;
}

void accept_impact(SchedulerState& state, LiveAction& live, int index, const ImpactRequest& request,
                   Ticks delay) {
  const ActionCue& cue = live.action->cues[index];
  const Moment now = state.now_of(state.actors[live.actor]);
  live.cues[index] = {.start = (cue.settings.continues ? now.time : now.world) + delay,
                      .starts_by_scheduler = cue.settings.continues,
                      .hit = GroundPoint{request.position, glm::normalize(request.normal)}};
  // The projectile that it waited for has hit.
  if (cue.after != no_index &&
      live.action->cues[cue.after].settings.placement == CuePlacement::projectile) {
    if (LiveEffect* projectile = state.effects.find(live.cues[cue.after].effect)) {
      state.stop_effect(*projectile);
    } else if (live.cues[cue.after].stage == LiveCue::Stage::waiting) {
      state.skip_cue(live, cue.after);  // At point-blank range it never leaves.
    }
  }
}

dvec3 start_of_beam(SchedulerState& state, const LiveActor& actor, const ActionCue& cue) {
  const int joint =
      cue.node != no_index && actor.lent_rig != nullptr ? actor.find_joint(cue.anchor) : cue.node;
  return actor.joint_at(joint, cue.settings.axes, state.now_of(actor), state.figures)
      .to_world(cue.settings.offset * actor.scale);
}

Status check_beam_input(SchedulerState& state, const LiveAction& live, int index,
                        const BeamInput& input) {
  const ActionCue& cue = live.action->cues[index];
  const BeamFeed& feed = *live.cues[index].beam;
  const Status fault =
      first_fault({check_point(input.to), check_point(input.from.value_or(dvec3(0.0))),
                   check_stamp(input.time, state.now, cue.settings)});
  if (fault != Status::ok) {
    return fault;
  }
  // A game that is paused still has frames, of no length.
  const bool has_stood_still = feed.is_taken && feed.stamp == state.now;
  if (!feed.to.empty() && !(has_stood_still && input.time == state.now)) {
    // A tick is allowed for, since a game rounds its steps to them.
    const Ticks shortest_gap =
        std::max<Ticks>(to_ticks(1.0 / as_written(cue.settings.max_rate)) - 1, 1);
    if (input.time - feed.stamp < shortest_gap) {
      return input.time < feed.stamp ? Status::backward : Status::too_frequent;
    }
  }
  const dvec3 anchor = start_of_beam(state, state.actors[live.actor], cue);
  const dvec3 from = input.from.value_or(anchor);
  const double reach = std::max(glm::distance(from, input.to), glm::distance(from, anchor));
  return reach > live.action->settings.range ? Status::too_distant : Status::ok;
}

void move_beam(BeamFeed& feed, const BeamInput& input, Ticks from, Ticks to) {
  feed.to.move(from, to, {input.to});
  if (input.from) {
    feed.from.move(from, to, {*input.from});
  } else {
    feed.from = {};
  }
}

void accept_beam_input(SchedulerState& state, LiveAction& live, int index, const BeamInput& input) {
  BeamFeed& feed = *live.cues[index].beam;
  LiveActor& actor = state.actors[live.actor];
  feed.stamp = input.time;
  feed.deadline = input.time + to_ticks(as_written(live.action->cues[index].settings.max_age)) + 1;
  feed.failure = Status::stale;
  feed.is_taken = false;
  actor.has_beam_input = true;
  if (feed.to.empty()) {
    move_beam(feed, input, state.now, state.now);
    state.disturb(actor);
  } else {
    feed.next = {input.to, input.time, input.from};
  }
}

void retire_beam(SchedulerState& state, LiveAction& live, int index, Status reason) {
  if (LiveEffect* effect = state.effects.find(live.cues[index].effect)) {
    state.drop_effect(*effect, reason);
    return;
  }
  state.skip_cue(live, index);
  ActionEvent notice = state.event_of(live, Boundary::retirement);
  notice.cue = live.action->cues[index].id;
  notice.reason = reason;
  state.give_notice(std::move(notice));
  state.wake(state.actors[live.actor]);
}

bool takes_input(SchedulerState& state, const LiveCue& cue) {
  const LiveEffect* effect = state.effects.find(cue.effect);
  return cue.stage == LiveCue::Stage::waiting || (effect != nullptr && !effect->has_ended);
}

}  // namespace

BeamFeed* SchedulerState::feed_of(const LiveEffect& live) {
  if (!live.action || live.fastening->placement != CuePlacement::beam) {
    return nullptr;
  }
  return actions[live.action].cues[live.cue].beam.get();
}

void SchedulerState::take_beam_inputs(LiveActor& actor) {
  actor.has_beam_input = false;
  const Ticks oldest =
      std::min(now, actor.clock.first_time_at(now_of(actor).world - actor.look_back));
  for (const ActionHandle handle : actor.actions) {
    for (LiveCue& cue : actions[handle].cues) {
      if (cue.beam == nullptr) {
        continue;
      }
      BeamFeed& feed = *cue.beam;
      feed.is_taken = true;
      if (feed.next) {
        move_beam(feed, *feed.next, now, std::exchange(feed.next_jumps, false) ? now : goal);
        feed.next.reset();
        feed.to.make_room(oldest - actor.look_back);
        feed.from.make_room(oldest - actor.look_back);
      }
    }
  }
}

void SchedulerState::check_beam_range(LiveEffect& beam, Moment moment) {
  BeamFeed* feed = feed_of(beam);
  if (feed == nullptr || feed->to.empty() || feed->deadline <= moment.time) {
    return;
  }
  const double length = glm::distance(beam.sampled.position, feed->to.at(moment.time).position);
  if (length > actions[beam.action].action->settings.range) {
    feed->deadline = moment.time;
    feed->failure = Status::too_distant;
    wake(actors[beam.actor]);
  }
}

Status Scheduler::request_impact(ActionHandle action, const ImpactRequest& request) {
  SchedulerState& state = *state_;
  LiveAction* live = state.actions.find(action);
  if (live == nullptr || live->outcomes != Outcomes::host) {
    return live == nullptr ? state.absence() : Status::rehearsal;
  }
  const Action& recipe = *live->action;
  const auto is_chosen =
      chosen_by(recipe, request.cue, [](const CueSettings& cue) { return cue.is_impact; });
  Status fault = first_fault({check_point(request.position), check_normal(request.normal)});
  bool has_any = false;
  for (int index = 0; index < std::ssize(recipe.cues) && fault == Status::ok; ++index) {
    if (is_chosen(index)) {
      has_any = true;
      fault = check_impact(state, *live, index, request.time, delay_of(recipe, index, is_chosen));
    }
  }
  if (fault != Status::ok || !has_any) {
    return first_fault({fault, Status::unknown_cue});
  }
  for (int index = 0; index < std::ssize(recipe.cues); ++index) {
    if (is_chosen(index)) {
      accept_impact(state, *live, index, request, delay_of(recipe, index, is_chosen));
    }
  }
  state.wake(state.actors[live->actor]);
  return Status::ok;
}

Status Scheduler::supply_beam(ActionHandle action, const BeamInput& input) {
  SchedulerState& state = *state_;
  LiveAction* live = state.actions.find(action);
  if (live == nullptr || live->outcomes != Outcomes::host) {
    return live == nullptr ? state.absence() : Status::rehearsal;
  }
  const auto is_chosen = chosen_by(*live->action, input.cue,
                                   [](const CueSettings& cue) { return cue.is_live_beam(); });
  Status unheard = Status::unknown_cue;
  std::optional<Status> heard;
  for (int index = 0; index < std::ssize(live->cues); ++index) {
    if (!is_chosen(index)) {
      continue;
    }
    unheard = Status::too_late;
    if (takes_input(state, live->cues[index])) {
      const Status fault = check_beam_input(state, *live, index, input);
      if (fault == Status::ok) {
        accept_beam_input(state, *live, index, input);
      } else {
        retire_beam(state, *live, index, fault);
      }
      heard = first_fault({heard.value_or(Status::ok), fault});
    }
  }
  return heard.value_or(unheard);
}

}  // namespace cantrip
