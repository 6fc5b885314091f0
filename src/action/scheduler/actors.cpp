// Actors: their places, their clocks and their rigs.
#include <utility>

#include "action/scheduler/checks.hpp"
#include "action/scheduler/effect_view.hpp"
#include "assets/model_names.hpp"

namespace cantrip {
namespace {

constexpr double fastest_actor_rate = 100.0;

/// The earliest moment that an actor's effects may ask about, by either clock.
Moment oldest_needed(const LiveActor& actor, Moment now) {
  const Ticks by_its_own = actor.clock.first_time_at(now.world - actor.look_back);
  return actor.clock.at(std::min(now.time - actor.look_back, by_its_own));
}

/// An actor that moves while its clock stands still has jumped, as far as its effects can tell.
void note_frozen_move(SchedulerState& state, LiveActor& actor) {
  const bool is_frozen = actor.rate_at(state.now) == 0.0F;
  const bool takes_no_time = state.now == state.goal;
  if (!is_frozen && !takes_no_time) {
    return;
  }
  for (const EffectHandle handle : actor.effects) {
    if (LiveEffect& effect = state.effects[handle]; takes_no_time || !effect.continues) {
      state.note_jump(actor, effect);
    }
  }
}

void set_clock(SchedulerState& state, LiveActor& actor) {
  actor.clock.forget_after(state.now);
  actor.clock.set_rate(state.now, actor.rate_at(state.now));
  if (state.now < actor.slow_until) {
    actor.clock.set_rate(actor.slow_until, actor.rate_at(actor.slow_until));
  }
  if (actor.has_moved && state.now < state.goal) {
    note_frozen_move(state, actor);
  }
  state.forget_past(actor);
  state.disturb(actor);
}

bool is_rig_in_use(SchedulerState& state, const LiveActor& actor) {
  return !actor.actions.empty() || std::ranges::any_of(actor.effects, [&](EffectHandle handle) {
    const std::optional<Fastening>& fastening = state.effects[handle].fastening;
    return fastening && fastening->joint != no_index;
  });
}

Status check_move(const SchedulerState& state, const LiveActor* actor, const Placement& place) {
  if (actor == nullptr) {
    return state.absence();
  }
  return actor->host != nullptr ? Status::bad_value : check_place(place);
}

}  // namespace

int LiveActor::find_joint(std::string_view name) const {
  if (lent_rig != nullptr) {
    return lent_rig->find_joint(name);
  }
  return rig.model() != nullptr ? find_node(*rig.model(), name) : no_index;
}

Placement LiveActor::joint_at(int joint, CueAxes axes, Moment moment, Figures& figures,
                              bool is_past, Ticks driven_at) const {
  const Placement stance = place_at(moment.time);
  if (joint == no_index) {
    return stance;
  }
  Placement local;
  if (lent_rig != nullptr) {
    local = lent_rig->joint_at(joint, moment.time);
  } else {
    const RigMoment posed = rig.moment_at(moment.world, std::max(moment.world, driven_at));
    local = is_past ? figures.remembered_joint_at(posed, joint) : figures.joint_at(posed, joint);
  }
  return {stance.to_world(vec3(local.position) * scale),
          axes == CueAxes::anchor ? stance.rotation * local.rotation : stance.rotation};
}

LiveActor& SchedulerState::add_actor(const ActorOptions& given) {
  LiveActor& actor = actors.add();
  actor.serial = ++serials;
  actor.scale = given.scale;
  actor.host = given.host;
  actor.places = PlaceLog(tidied(given.place));
  actor.rig = DrivenRig(given.model);
  actor.slow_until = now;
  return actor;
}

void SchedulerState::begin_interval(LiveActor& actor) {
  actor.has_moved = false;
  if (actor.next_place) {
    const Placement last = actor.places.at(now);
    const Placement& next = *actor.next_place;
    actor.has_moved = next.position != last.position || next.rotation != last.rotation;
    if (actor.has_moved) {
      actor.places.move(now, goal, next);
    }
    if (actor.places.is_full()) {
      actor.places.make_room(oldest_needed(actor, now_of(actor)).time);
    }
    actor.next_place.reset();
  }
  if (actor.lent_rig != nullptr &&
      actor.lent_rig->advance(now, goal, oldest_needed(actor, now_of(actor)).time)) {
    actor.has_moved = true;
  }
  if (actor.has_beam_input) {
    take_beam_inputs(actor);
  }
  if (actor.has_moved) {
    note_frozen_move(*this, actor);
  }
  for (const EffectHandle handle : actor.effects) {
    keep_up_with_edits(effects[handle]);
    effects[handle].sampled_at = never;
  }
}

void SchedulerState::sample_anchors(LiveActor& actor) {
  const Moment last = actor.clock.at(goal);
  for (const EffectHandle handle : actor.effects) {
    LiveEffect& effect = effects[handle];
    if (effect.sampled_at != goal && effect.fastening && effect.fastening->follows() &&
        !effect.captured && effect.is_alive(last)) {
      effect.sampled = EffectView(*this, actor, effect, last).followed_at(last);
      effect.sampled_at = goal;
      if (effect.fastening->placement == CuePlacement::beam) {
        check_beam_range(effect, last);
      }
    }
  }
}

void SchedulerState::disturb(LiveActor& actor) {
  for (const EffectHandle handle : actor.effects) {
    LiveEffect& effect = effects[handle];
    effect.sampled_at = never;
    effect.forget_beats_after(effect.own_time(now_of(actor)));
  }
  wake(actor);
}

void SchedulerState::note_jump(LiveActor& actor, LiveEffect& effect) const {
  const Ticks own = effect.own_time(now_of(actor));
  const bool is_loose =
      effect.fastening && !effect.fastening->follows() && !effect.fastening->is_only_the_hand;
  if (!is_loose) {
    std::erase_if(effect.jumps,
                  [&](Ticks jump) { return jump >= own || jump < own - effect.look_back; });
    effect.jumps.push_back(own);
  }
}

void SchedulerState::forget_past(LiveActor& actor) const {
  if (actor.host == nullptr) {
    const Moment oldest = oldest_needed(actor, now_of(actor));
    actor.rig.forget_before(oldest.world);
    actor.clock.forget_before(oldest.time);
  }
}

void SchedulerState::drop_all_on(LiveActor& actor, Status reason) {
  const bool is_only_a_carrier = std::exchange(actor.is_only_a_carrier, false);
  while (!actor.actions.empty()) {
    drop_action(actions[actor.actions.front()], reason);
  }
  while (!actor.effects.empty()) {
    drop_effect(effects[actor.effects.front()], reason);
  }
  actor.is_only_a_carrier = is_only_a_carrier;
}

void SchedulerState::release_if_idle(LiveActor& actor) {
  if (actor.effects.empty() && actor.actions.empty()) {
    actor.look_back = 0;
    if (actor.is_only_a_carrier) {
      actors.release(actor);
    }
  }
}

Made<ActorHandle> Scheduler::add_actor(const ActorOptions& options) {
  SchedulerState& state = *state_;
  const Status fault =
      first_fault({state.is_disposed ? Status::disposed : Status::ok, check_place(options.place),
                   check_scale(options.scale),
                   state.actors.size() < state.options.max_actors ? Status::ok : Status::full});
  if (fault != Status::ok) {
    return {.status = fault};
  }
  return {state.add_actor(options).self};
}

Status Scheduler::remove(ActorHandle actor) {
  LiveActor* live = state_->actors.find(actor);
  if (live == nullptr) {
    return state_->absence();
  }
  state_->drop_all_on(*live, Status::removed);
  state_->actors.release(*live);
  return Status::ok;
}

Status Scheduler::move(ActorHandle actor, const Placement& place) {
  LiveActor* live = state_->actors.find(actor);
  if (const Status fault = check_move(*state_, live, place); fault != Status::ok) {
    return fault;
  }
  live->next_place = tidied(place);
  return Status::ok;
}

Status Scheduler::teleport(ActorHandle actor, const Placement& place) {
  SchedulerState& state = *state_;
  LiveActor* live = state.actors.find(actor);
  if (const Status fault = check_move(state, live, place); fault != Status::ok) {
    return fault;
  }
  live->next_place.reset();
  live->places.move(state.now, state.now, tidied(place));
  live->places.make_room(oldest_needed(*live, state.now_of(*live)).time);
  for (const EffectHandle handle : live->effects) {
    LiveEffect& effect = state.effects[handle];
    state.note_jump(*live, effect);
    if (BeamFeed* feed = state.feed_of(effect)) {
      feed->next_jumps = true;
    }
  }
  state.disturb(*live);
  return Status::ok;
}

Status Scheduler::pause(ActorHandle actor, bool is_paused) {
  LiveActor* live = state_->actors.find(actor);
  if (live == nullptr) {
    return state_->absence();
  }
  if (std::exchange(live->is_paused, is_paused) != is_paused) {
    set_clock(*state_, *live);
  }
  return Status::ok;
}

Status Scheduler::set_rate(ActorHandle actor, float rate) {
  LiveActor* live = state_->actors.find(actor);
  const Status fault =
      live != nullptr ? check_number(rate, 0.0, fastest_actor_rate) : state_->absence();
  if (fault == Status::ok && std::exchange(live->rate, rate) != rate) {
    set_clock(*state_, *live);
  }
  return fault;
}

Status Scheduler::slow(ActorHandle actor, float rate, Ticks length) {
  LiveActor* live = state_->actors.find(actor);
  if (live == nullptr) {
    return state_->absence();
  }
  const Status fault = first_fault({check_number(rate, 0.0, fastest_actor_rate),
                                    check_number(to_seconds(length), 0.0, max_seconds)});
  if (fault == Status::ok) {
    live->slow_rate = rate;
    live->slow_until = state_->now + length;
    set_clock(*state_, *live);
  }
  return fault;
}

Status Scheduler::lend_pose(ActorHandle actor, const LentPose& pose) {
  LiveActor* live = state_->actors.find(actor);
  const Status fault = live != nullptr ? LentRig::fault_in(pose) : state_->absence();
  if (fault != Status::ok) {
    return fault;
  }
  if (live->lent_rig == nullptr) {
    if (is_rig_in_use(*state_, *live)) {
      return Status::rig_busy;
    }
    live->rig = {};
    live->lent_rig = std::make_unique<LentRig>(pose);
  } else if (live->lent_rig->has_shape_of(pose)) {
    live->lent_rig->expect(pose);
  } else {
    return Status::rig_changed;
  }
  return Status::ok;
}

Status Scheduler::take_back_rig(ActorHandle actor) {
  LiveActor* live = state_->actors.find(actor);
  if (live == nullptr) {
    return state_->absence();
  }
  if (is_rig_in_use(*state_, *live)) {
    return Status::rig_busy;
  }
  live->rig = {};
  live->lent_rig.reset();
  return Status::ok;
}

}  // namespace cantrip
