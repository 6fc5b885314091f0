// Playing actions: how they take a rig, and how they give it up.
#include "action/scheduler/checks.hpp"
#include "action/scheduler/state.hpp"
#include "core/directions.hpp"

namespace cantrip {
namespace {

/// A point that was moved onto the range's edge must not be refused for its rounding.
constexpr double action_range_tolerance = 1e-4;

/// Where the actor was when the action began, as far as that is remembered.
Placement first_stance_of(const SchedulerState& state, const LiveActor& actor,
                          const StartOptions& options) {
  if (options.elapsed <= 0 || check_elapsed(options.elapsed) != Status::ok) {
    return actor.place_at(state.now);
  }
  return actor.place_at(actor.clock.first_time_at(state.now_of(actor).world - options.elapsed));
}

GroundPoint target_of(const Action& action, const StartOptions& options, const Placement& stance,
                      float scale) {
  return {
      options.target.value_or(stance.to_world(action.settings.target * scale)),
      options.target_normal.value_or(stance.rotation * unit_or_up(action.settings.target_normal))};
}

Status check_rig(SchedulerState& state, const LiveActor& actor, const Action& action) {
  if (actor.lent_rig != nullptr) {
    const auto lacks_anchor = [&](const ActionCue& cue) {
      return cue.node != no_index && actor.find_joint(cue.anchor) == no_index;
    };
    return std::ranges::any_of(action.cues, lacks_anchor) ? Status::unknown_anchor : Status::ok;
  }
  if (actor.rig.suits(action)) {
    return Status::ok;
  }
  // What stays on the actor would find another joint under its number.
  const auto stays_on_a_joint = [&](EffectHandle handle) {
    const LiveEffect& effect = state.effects[handle];
    const bool stays = !actor.driver || effect.action != actor.driver;
    return stays && effect.fastening && effect.fastening->joint != no_index;
  };
  const auto stays = [&](ActionHandle handle) { return handle != actor.driver; };
  const bool is_in_use = std::ranges::any_of(actor.effects, stays_on_a_joint) ||
                         std::ranges::any_of(actor.actions, stays);
  return is_in_use ? Status::rig_changed : Status::ok;
}

Status check_start(SchedulerState& state, const LiveActor& actor, const Action* action,
                   const StartOptions& options) {
  if (action == nullptr || action->motion == nullptr || actor.is_only_a_carrier) {
    return Status::bad_value;
  }
  const Placement stance = first_stance_of(state, actor, options);
  const GroundPoint target = target_of(*action, options, stance, actor.scale);
  const bool is_too_far = options.target && glm::distance(stance.position, target.position) >
                                                action->settings.range + action_range_tolerance;
  const std::size_t staying = state.actions.size() - (actor.driver ? 1 : 0);
  return first_fault({check_point(target.position), check_normal(target.normal),
                      is_too_far ? Status::too_distant : Status::ok, check_elapsed(options.elapsed),
                      check_rig(state, actor, *action), state.room_to_start(staying)});
}

void take_rig(SchedulerState& state, LiveActor& actor, const LiveAction& live) {
  actor.driver = live.self;
  if (actor.lent_rig != nullptr) {
    return;
  }
  state.forget_past(actor);
  actor.rig.drive(*live.action, live.start, live.told_from.world, state.figures);
  const float blend_in = live.action->motion->steps().front().settings.blend_in;
  const Ticks elapsed = live.told_from.world - live.start;
  const bool snaps = elapsed > 0 || (elapsed == 0 && blend_in == 0.0F);
  for (const EffectHandle handle : actor.effects) {
    LiveEffect& effect = state.effects[handle];
    if (snaps && effect.fastening && effect.fastening->joint != no_index) {
      state.note_jump(actor, effect);
    }
  }
}

ActionHandle begin_action(SchedulerState& state, LiveActor& actor,
                          std::shared_ptr<const Action> action, const StartOptions& options) {
  LiveAction& live = state.actions.add();
  live.actor = actor.self;
  live.serial = ++state.serials;
  live.tag = options.tag;
  live.seed = state.seed_for_start(options.seed);
  live.outcomes = options.outcomes;
  live.is_kept = options.is_kept;
  live.target = target_of(*action, options, first_stance_of(state, actor, options), actor.scale);
  live.target.normal = glm::normalize(live.target.normal);
  live.told_from = state.now_of(actor);
  live.start = live.told_from.world - options.elapsed;
  live.cues.reserve(action->cues.size());
  for (const ActionCue& cue : action->cues) {
    LiveCue& own = live.cues.emplace_back();
    own.start = cue.after == no_index ? live.start + cue.start : never;
    if (options.outcomes == Outcomes::host && cue.settings.is_live_beam()) {
      own.beam = std::make_unique<BeamFeed>();
    }
  }
  live.action = std::move(action);
  actor.actions.push_back(live.self);
  take_rig(state, actor, live);
  state.disturb(actor);
  return live.self;
}

/// Whether a cue has been thrown or has hit, or comes of one that has.
bool is_out_of_hand(const LiveAction& live, int index) {
  for (; index != no_index; index = live.action->cues[index].after) {
    const CueSettings& settings = live.action->cues[index].settings;
    const LiveCue& own = live.cues[index];
    const bool has_begun =
        own.stage == LiveCue::Stage::playing || own.stage == LiveCue::Stage::over;
    if (own.hit ||
        (has_begun && (settings.is_impact || settings.placement == CuePlacement::projectile))) {
      return true;
    }
  }
  return false;
}

}  // namespace

void SchedulerState::release_rig(LiveAction& live) {
  LiveActor& actor = actors[live.actor];
  if (actor.driver == live.self) {
    actor.driver = {};
    if (actor.lent_rig == nullptr) {
      actor.rig.release(now_of(actor).world);
    }
  }
}

void SchedulerState::stop_action(LiveAction& live) {
  LiveActor& actor = actors[live.actor];
  live.stopped = live.stopped.value_or(now_of(actor).world);
  release_rig(live);
  for (int index = 0; index < std::ssize(live.cues); ++index) {
    const LiveCue& own = live.cues[index];
    if (own.stage == LiveCue::Stage::over || is_out_of_hand(live, index)) {
      continue;
    }
    if (own.stage == LiveCue::Stage::playing) {
      stop_effect(effects[own.effect]);
    } else {
      skip_cue(live, index);
    }
  }
  disturb(actor);
}

void SchedulerState::drop_action(LiveAction& live, Status reason) {
  for (const LiveCue& cue : live.cues) {
    if (cue.effect) {
      drop_effect(effects[cue.effect], reason);
    }
  }
  if (reason != Status::ok && !live.has_retired) {
    ActionEvent notice = event_of(live, Boundary::retirement);
    notice.reason = reason;
    give_notice(std::move(notice));
  }
  LiveActor& actor = actors[live.actor];
  release_rig(live);
  std::erase(actor.actions, live.self);
  actions.release(live);
  disturb(actor);
  release_if_idle(actor);
}

Made<ActionHandle> Scheduler::start(ActorHandle actor, std::shared_ptr<const Action> action,
                                    const StartOptions& options) {
  if (driver_of(actor)) {
    return {.status = Status::rig_busy};
  }
  return replace(actor, std::move(action), options);
}

Made<ActionHandle> Scheduler::replace(ActorHandle actor, std::shared_ptr<const Action> action,
                                      const StartOptions& options) {
  SchedulerState& state = *state_;
  LiveActor* live = state.actors.find(actor);
  const Status fault =
      live != nullptr ? check_start(state, *live, action.get(), options) : state.absence();
  if (fault != Status::ok) {
    return {.status = fault};
  }
  if (live->driver) {
    state.drop_action(state.actions[live->driver], Status::replaced);
  }
  return {begin_action(state, *live, std::move(action), options)};
}

Status Scheduler::stop(ActionHandle action) {
  LiveAction* live = state_->actions.find(action);
  if (live == nullptr) {
    return state_->absence();
  }
  state_->stop_action(*live);
  return Status::ok;
}

Status Scheduler::cancel(ActionHandle action) {
  LiveAction* live = state_->actions.find(action);
  if (live == nullptr) {
    return state_->absence();
  }
  state_->drop_action(*live, Status::cancelled);
  return Status::ok;
}

}  // namespace cantrip
