// What concerns a scheduler as a whole, and the questions. The rest is in scheduler/.
#include "action/scheduler/checks.hpp"
#include "action/scheduler/effect_view.hpp"
#include "assets/model_names.hpp"

namespace cantrip {
namespace {

void shift_action(LiveAction& live, dvec3 by) {
  live.target.position += by;
  for (LiveCue& cue : live.cues) {
    if (cue.hit) {
      cue.hit->position += by;
    }
    if (!cue.beam) {
      continue;
    }
    cue.beam->to.shift(by);
    cue.beam->from.shift(by);
    if (std::optional<BeamInput>& next = cue.beam->next) {
      next->to += by;
      next->from = next->from ? std::optional(*next->from + by) : std::nullopt;
    }
  }
}

void shift_effect(LiveEffect& live, dvec3 by) {
  for (dvec3* point :
       {&live.instance.caster.position, &live.instance.target, &live.sampled.position,
        &live.first_place.position, &live.first_stance.position, &live.captured_far_end,
        &live.flight.from.position, &live.flight.to}) {
    *point += by;
  }
  if (live.captured) {
    live.captured->position += by;
  }
  if (live.hit) {
    live.hit->position += by;
  }
  if (live.route) {
    live.route->shift({by.x, by.z});
  }
  for (TimedBeat& beat : live.beats) {
    beat.position += by;
  }
}

}  // namespace

Scheduler::Scheduler(const SchedulerOptions& options)
    : state_(std::make_shared<SchedulerState>(options)) {
  state_->options.longest_step = std::clamp<Ticks>(options.longest_step, 1, last_scheduled_time);
}

Scheduler::~Scheduler() {
  dispose();
}

Ticks Scheduler::now() const {
  return state_->now;
}

Status Scheduler::shift_origin(dvec3 by) {
  SchedulerState& state = *state_;
  if (const Status fault = state.is_disposed ? Status::disposed : check_point(by);
      fault != Status::ok) {
    return fault;
  }
  state.level_ground = LevelGround(state.level_ground.under({}).position.y + by.y);
  state.actors.for_each([&](LiveActor& actor) {
    actor.places.shift(by);
    if (actor.next_place) {
      actor.next_place->position += by;
    }
  });
  state.actions.for_each([&](LiveAction& action) { shift_action(action, by); });
  state.effects.for_each([&](LiveEffect& effect) { shift_effect(effect, by); });
  return Status::ok;
}

void Scheduler::reset() {
  SchedulerState& state = *state_;
  std::vector<LiveActor*> in_order;
  state.actors.for_each([&](LiveActor& actor) { in_order.push_back(&actor); });
  std::ranges::sort(in_order, {}, &LiveActor::serial);
  for (LiveActor* actor : in_order) {
    state.drop_all_on(*actor, Status::reset);
    state.release_if_idle(*actor);
  }
}

void Scheduler::dispose() {
  SchedulerState& state = *state_;
  state.is_disposed = true;
  state.effects = {};
  state.actions = {};
  state.actors = {};
  state.figures = {};
  state.agenda.clear();
  state.notices.clear();
  state.draw_order.clear();
  state.listener = nullptr;
}

bool Scheduler::holds(ActorHandle actor) const {
  return state_->actors.find(actor) != nullptr;
}

bool Scheduler::holds(ActionHandle action) const {
  return state_->actions.find(action) != nullptr;
}

bool Scheduler::holds(EffectHandle effect) const {
  return state_->effects.find(effect) != nullptr;
}

SchedulerCounts Scheduler::counts() const {
  return {state_->actors.size(), state_->actions.size(), state_->effects.size()};
}

ActionHandle Scheduler::driver_of(ActorHandle actor) const {
  const LiveActor* live = state_->actors.find(actor);
  return live != nullptr ? live->driver : ActionHandle{};
}

EffectHandle Scheduler::effect_of(ActionHandle action, std::string_view cue) const {
  const LiveAction* live = state_->actions.find(action);
  const int index = live != nullptr ? live->action->find_cue(cue) : no_index;
  return index != no_index ? live->cues[index].effect : EffectHandle{};
}

ActorHandle Scheduler::actor_of(EffectHandle effect) const {
  const LiveEffect* live = state_->effects.find(effect);
  return live != nullptr ? live->actor : ActorHandle{};
}

std::optional<Ticks> Scheduler::time_in(ActionHandle action) const {
  const LiveAction* live = state_->actions.find(action);
  if (live == nullptr) {
    return std::nullopt;
  }
  return state_->now_of(state_->actors[live->actor]).world - live->start;
}

std::optional<EffectTimes> Scheduler::times_of(EffectHandle effect) {
  LiveEffect* live = state_->effects.find(effect);
  if (live == nullptr) {
    return std::nullopt;
  }
  state_->keep_up_with_edits(*live);
  return live->times;
}

std::optional<Placement> Scheduler::place_of(EffectHandle effect) {
  SchedulerState& state = *state_;
  LiveEffect* live = state.effects.find(effect);
  if (live == nullptr || !live->fastening) {
    return live != nullptr ? std::optional(live->instance.caster) : std::nullopt;
  }
  state.keep_up_with_edits(*live);
  LiveActor& actor = state.actors[live->actor];
  const Moment now = state.now_of(actor);
  return EffectView(state, actor, *live, now).place_at(live->own_time(now));
}

std::optional<Placement> Scheduler::place_of(ActorHandle actor, std::string_view anchor) {
  const LiveActor* live = state_->actors.find(actor);
  const int joint = live != nullptr && !anchor.empty() ? live->find_joint(anchor) : no_index;
  if (live == nullptr || (joint == no_index && !anchor.empty())) {
    return std::nullopt;
  }
  return live->joint_at(joint, CueAxes::anchor, state_->now_of(*live), state_->figures);
}

std::vector<std::string> Scheduler::anchors_of(ActorHandle actor) const {
  const LiveActor* live = state_->actors.find(actor);
  if (live == nullptr) {
    return {};
  }
  const Model* model = live->lent_rig != nullptr ? &live->lent_rig->skeleton() : live->rig.model();
  return model != nullptr ? node_names(*model) : std::vector<std::string>();
}

std::span<const mat4> Scheduler::pose_of(ActorHandle actor) {
  const LiveActor* live = state_->actors.find(actor);
  if (live == nullptr || live->rig.model() == nullptr) {
    return {};
  }
  const RigMoment moment = live->rig.moment_at(state_->now_of(*live).world);
  return state_->figures.matrices_of(*moment.model, state_->figures.pose_at(moment));
}

Status Scheduler::visit(EffectHandle effect, const EffectVisitor& visitor) {
  SchedulerState& state = *state_;
  LiveEffect* live = state.effects.find(effect);
  if (live == nullptr || !visitor) {
    return live == nullptr ? state.absence() : Status::bad_value;
  }
  state.keep_up_with_edits(*live);
  LiveActor& actor = state.actors[live->actor];
  const Moment now = state.now_of(actor);
  EffectView view(state, actor, *live, now);
  visitor(*live->effect, view.mounted_instance(), live->own_time(now), view.host());
  return Status::ok;
}

}  // namespace cantrip
