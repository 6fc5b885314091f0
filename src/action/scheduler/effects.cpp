// Playing effects: how they are started, fastened, timed and let go.
#include <utility>

#include "action/scheduler/checks.hpp"
#include "action/scheduler/effect_view.hpp"
#include "fx/cost.hpp"

namespace cantrip {
namespace {

/// Particles that are born by distance measure the way for this long before their oldest.
constexpr Ticks odometer_look_back = 4 * ticks_per_second;
constexpr Ticks longest_life_kept_whole = 20 * ticks_per_second;
constexpr Ticks longest_look_back = 60 * ticks_per_second;

/// It is the same after a dismissal, since what has been forgotten by then cannot be had again.
Ticks look_back_of(const Effect& effect, EffectInstance instance) {
  instance.dismissal.reset();
  const Play whole(effect.data(), effect.geometry(instance), effect.data().gains);
  const Ticks life = whole.last_end();
  if (life <= longest_life_kept_whole) {
    return life;
  }
  const Ticks round = whole.last_round() > 0 ? whole.period() : 0;
  const Ticks flight = to_ticks(whole.cast().impact);
  return std::min(
      {life, longest_wind_down(whole) + round + flight + odometer_look_back, longest_look_back});
}

Status check_spawn(const SchedulerState& state, const LiveActor* actor,
                   const SpawnOptions& options) {
  if (options.actor && actor == nullptr) {
    return state.absence();
  }
  const bool lacks_anchor = !options.anchor.empty() &&
                            (actor == nullptr || actor->find_joint(options.anchor) == no_index);
  const bool has_room = actor != nullptr || state.actors.size() < state.options.max_actors;
  return first_fault(
      {check_place(options.place), check_scale(options.scale),
       check_point(options.target.value_or(dvec3(0.0))), check_elapsed(options.elapsed),
       options.route != nullptr && !options.target ? Status::bad_value : Status::ok,
       lacks_anchor ? Status::unknown_anchor : Status::ok, has_room ? Status::ok : Status::full});
}

Status check_instance(const EffectInstance& instance) {
  const auto check_time = [](Ticks time) {
    const double most = to_seconds(last_scheduled_time);
    return check_number(to_seconds(time), -most, most);
  };
  return first_fault({check_point(instance.caster.position), check_point(instance.target),
                      check_time(instance.start), check_time(instance.dismissal.value_or(0)),
                      check_number(to_seconds(instance.length.value_or(0)), 0.0, max_seconds)});
}

/// An effect's own params are within its budget already.
bool is_over_budget(const Effect& effect, EffectInstance instance, const Tuning& tuning) {
  instance.tuning = tuning.slots();
  return !tuning.slots().empty() && !overruns_of(effect, instance).empty();
}

/// The actor of an effect that was spawned without one.
ActorHandle carrier_of(SchedulerState& state, const LiveEffect& live) {
  return state.actors[live.actor].is_only_a_carrier ? live.actor : ActorHandle{};
}

}  // namespace

LiveEffect& SchedulerState::add_effect(LiveActor& actor, std::shared_ptr<const Effect> effect) {
  LiveEffect& live = effects.add();
  live.effect = std::move(effect);
  live.actor = actor.self;
  live.serial = ++serials;
  actor.effects.push_back(live.self);
  draw_order_is_stale = true;
  return live;
}

void SchedulerState::fasten(LiveEffect& live, const Fastening& fastening, Moment start,
                            std::optional<dvec3> target) {
  LiveActor& actor = actors[live.actor];
  if (actor.lent_rig != nullptr && fastening.joint != no_index) {
    actor.lent_rig->follow(fastening.joint);
  }
  const CastRules* rules = live.effect->cast();
  const bool is_boost = rules != nullptr && rules->shape == CastShape::self && fastening.follows();
  const bool is_cast = target && is_cast_at_target(*live.effect, fastening.placement);
  live.fastening = fastening;
  live.fastening->is_only_the_hand = is_boost || is_cast;
  live.born = start.time;
  live.instance.start = live.own_time(start);
  live.instance.target = target.value_or(dvec3(0.0));
  live.first_stance = actor.place_at(start.time);
  if (fastening.placement != CuePlacement::target) {
    live.first_place = EffectView(*this, actor, live, start).followed_at(start);
  }
  live.instance.caster = is_boost || is_cast ? live.first_stance : live.first_place;
  if (!is_cast && fastening.placement != CuePlacement::beam) {
    live.instance.target = live.instance.caster.position;
  }
}

void SchedulerState::retime(LiveEffect& live) {
  const Effect& effect = *live.effect;
  LiveActor& actor = actors[live.actor];
  EffectInstance& instance = live.instance;
  const bool is_edited = std::exchange(live.revision, effect.revision()) != effect.revision();
  if (live.fastening) {
    live.tuning.refit(effect);
    instance.tuning = live.tuning.slots();
    live.look_back = look_back_of(effect, instance);
    actor.look_back = std::max(actor.look_back, live.look_back);
  }
  const Ticks ending = effect.ending_of(instance);
  if (ending != live.times.ending) {
    live.captured.reset();
  }
  live.times = {
      instance.start, instance.start + to_ticks(effect.geometry(instance).impact), ending,
      std::min(effect.end_of(instance), live.longest_tail ? ending + *live.longest_tail : never)};

  if (const std::uint64_t identity = effect.data().identity.value(); identity != live.identity) {
    live.identity = identity;
    tell_layers_from(live, first_untold(live));
    tell_beats_from(live, first_untold(live));
  } else {
    live.layers.retime(effect, instance);
    retime_beats(live);
  }
  if (is_edited && live.action && !live.has_ended) {
    plan_followers(actions[live.action], live.cue);
  }
  wake(actor);
}

void SchedulerState::stop_effect(LiveEffect& live) {
  const Ticks own = live.own_time(now_of(actors[live.actor]));
  keep_up_with_edits(live);
  if (own < live.times.start) {
    drop_effect(live, Status::cancelled);
  } else if (own < live.times.ending) {
    live.instance.dismissal = std::min(live.instance.dismissal.value_or(never), own);
    retime(live);
  }
}

void SchedulerState::drop_effect(LiveEffect& live, Status reason) {
  if (reason != Status::ok && !live.has_retired) {
    ActionEvent notice = event_of(live, Boundary::retirement);
    notice.reason = reason;
    give_notice(std::move(notice));
  }
  if (live.action) {
    LiveCue& cue = actions[live.action].cues[live.cue];
    cue.stage = LiveCue::Stage::over;
    cue.effect = {};
  }
  LiveActor& actor = actors[live.actor];
  std::erase(actor.effects, live.self);
  effects.release(live);
  draw_order_is_stale = true;
  wake(actor);
  release_if_idle(actor);
}

Made<EffectHandle> Scheduler::spawn(std::shared_ptr<const Effect> effect,
                                    const SpawnOptions& options) {
  SchedulerState& state = *state_;
  LiveActor* actor = state.actors.find(options.actor);
  const Status fault = first_fault({state.room_to_start(state.effects.size()),
                                    effect != nullptr ? Status::ok : Status::bad_value,
                                    check_spawn(state, actor, options)});
  if (fault != Status::ok) {
    return {.status = fault};
  }
  const bool is_free = actor == nullptr;
  if (is_free) {
    actor = &state.add_actor({.place = options.place});
    actor->is_only_a_carrier = true;
  }
  LiveEffect& live = state.add_effect(*actor, std::move(effect));
  live.tag = options.tag;
  live.continues = options.continues;
  live.told_from = live.own_time(state.now_of(*actor));
  live.instance.held = options.is_held;
  live.tuning = options.tuning != nullptr ? *options.tuning : Tuning();
  if (options.route != nullptr) {
    live.instance.route = &live.route.emplace(*options.route);
  }

  Fastening fastening{
      .joint = options.anchor.empty() ? no_index : actor->find_joint(options.anchor),
      .local = is_free ? Placement{} : tidied(options.place),
      .scale = options.scale * actor->scale,
      .tail = options.tail};
  fastening.local.position *= actor->scale;
  const Ticks own_start = live.told_from - options.elapsed;
  Moment start = state.now_of(*actor);
  if (options.elapsed != 0) {
    start = live.continues
                ? actor->clock.at(own_start)
                : Moment{std::min(actor->clock.first_time_at(own_start), state.now), own_start};
  }
  state.fasten(live, fastening, start, options.target);
  state.retime(live);
  if (is_over_budget(*live.effect, live.instance, live.tuning)) {
    state.drop_effect(live, Status::ok);
    return {.status = Status::over_budget};
  }
  live.instance.seed = state.seed_for_start(options.seed);
  return {live.self};
}

Made<EffectHandle> Scheduler::play(ActorHandle actor, std::shared_ptr<const Effect> effect,
                                   const EffectInstance& instance, std::uint64_t tag) {
  SchedulerState& state = *state_;
  LiveActor* owner = state.actors.find(actor);
  if (owner == nullptr) {
    return {.status = state.absence()};
  }
  const Status fault =
      first_fault({owner->host != nullptr && effect != nullptr ? Status::ok : Status::bad_value,
                   check_instance(instance), state.room_to_start(state.effects.size())});
  if (fault != Status::ok) {
    return {.status = fault};
  }
  LiveEffect& live = state.add_effect(*owner, std::move(effect));
  live.tag = tag;
  live.is_kept = true;
  live.instance = instance;
  live.born = instance.start;
  live.told_from = state.now_of(*owner).world;
  state.retime(live);
  return {live.self};
}

Status Scheduler::revise(EffectHandle effect, const EffectInstance& instance) {
  LiveEffect* live = state_->effects.find(effect);
  if (live == nullptr || live->fastening) {
    return live == nullptr ? state_->absence() : Status::bad_value;
  }
  if (const Status fault = check_instance(instance); fault != Status::ok) {
    return fault;
  }
  live->instance = instance;
  state_->retime(*live);
  return Status::ok;
}

Status Scheduler::move(EffectHandle effect, const Placement& place) {
  const LiveEffect* live = state_->effects.find(effect);
  if (live == nullptr) {
    return state_->absence();
  }
  const ActorHandle carrier = carrier_of(*state_, *live);
  return carrier ? move(carrier, place) : Status::bad_value;
}

Status Scheduler::teleport(EffectHandle effect, const Placement& place) {
  const LiveEffect* live = state_->effects.find(effect);
  if (live == nullptr) {
    return state_->absence();
  }
  const ActorHandle carrier = carrier_of(*state_, *live);
  return carrier ? teleport(carrier, place) : Status::bad_value;
}

Status Scheduler::set_param(EffectHandle effect, std::string_view name, const Value& value) {
  LiveEffect* live = state_->effects.find(effect);
  if (live == nullptr || !live->fastening) {
    return live == nullptr ? state_->absence() : Status::bad_value;
  }
  Tuning tuning = live->tuning;
  if (const std::optional<Diagnostic> fault = tuning.set(*live->effect, name, value)) {
    if (fault->id == "parameter.unknown") {
      return Status::unknown_param;
    }
    return fault->id == "field.not-finite" ? Status::not_finite : Status::bad_value;
  }
  if (is_over_budget(*live->effect, live->instance, tuning)) {
    return Status::over_budget;
  }
  live->tuning = std::move(tuning);
  state_->retime(*live);
  if (live->action && !live->has_ended) {
    state_->plan_followers(state_->actions[live->action], live->cue);
  }
  return Status::ok;
}

Status Scheduler::stop(EffectHandle effect) {
  LiveEffect* live = state_->effects.find(effect);
  if (live == nullptr) {
    return state_->absence();
  }
  state_->stop_effect(*live);
  return Status::ok;
}

Status Scheduler::cancel(EffectHandle effect) {
  LiveEffect* live = state_->effects.find(effect);
  if (live == nullptr) {
    return state_->absence();
  }
  state_->drop_effect(*live, Status::cancelled);
  return Status::ok;
}

}  // namespace cantrip
