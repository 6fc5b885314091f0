// Turns an action's cue into a playing effect.
#include "action/scheduler/state.hpp"
#include "core/directions.hpp"

namespace cantrip {
namespace {

/// A projectile swings from its anchor's axes to its way in this many seconds.
constexpr float projectile_turn_time = 0.04F;

/// With +Z away from the actor, and then tipped to the surface.
Placement place_on_surface(const GroundPoint& surface, const Placement& stance,
                           const Placement& local) {
  const vec3 way = surface.position - stance.position;
  const vec3 heading = unit_or({way.x, 0.0F, way.z}, stance.rotation * ahead_axis);
  const Placement axes{surface.position, tipped_to(surface.normal, yaw_rotation(yaw_of(heading)))};
  return {axes.to_world(local.position), axes.rotation * local.rotation};
}

Fastening fastening_of(const ActionCue& cue, const LiveActor& actor) {
  const CueSettings& settings = cue.settings;
  const bool is_by_name = cue.node != no_index && actor.lent_rig != nullptr;
  return {.placement = settings.placement,
          .axes = settings.axes,
          .joint = is_by_name ? actor.find_joint(cue.anchor) : cue.node,
          .local = {settings.offset * actor.scale, layer_rotation(settings.rotation)},
          .scale = settings.scale * actor.scale,
          .tail = cue.tail.mode};
}

}  // namespace

LiveEffect& SchedulerState::start_cue(LiveAction& live, int index, Ticks time) {
  const ActionCue& cue = live.action->cues[index];
  LiveCue& own = live.cues[index];
  LiveActor& actor = actors[live.actor];
  const Moment start = own.starts_by_scheduler ? actor.clock.at(time) : Moment{time, own.start};

  LiveEffect& effect = add_effect(actor, cue.effect);
  own.stage = LiveCue::Stage::playing;
  own.effect = effect.self;
  effect.action = live.self;
  effect.cue = index;
  effect.tag = live.tag;
  effect.is_kept = live.is_kept;
  effect.continues = cue.settings.continues;
  effect.told_from = effect.own_time(live.told_from);
  effect.driven_at = live.told_from.world;
  effect.tuning = cue.tuning;
  effect.longest_tail = cue.tail.longest;
  effect.instance.seed = hash(live.seed, hash_name(cue.id));

  const Fastening fastening = fastening_of(cue, actor);
  GroundPoint target = own.hit.value_or(live.target);
  if (fastening.placement == CuePlacement::target) {
    effect.first_place = place_on_surface(target, actor.place_at(time), fastening.local);
    effect.hit = Beat{.position = target.position, .normal = target.normal};
  } else if (own.beam && own.beam->to.empty()) {
    own.beam->deadline = now + to_ticks(as_written(cue.settings.max_age)) + 1;
  } else if (own.beam) {
    target.position = own.beam->to.at(time).position;
  }
  fasten(effect, fastening, start, target.position);

  const Placement& first = effect.first_place;
  const Ticks until_motion_end = live.start + live.action->motion->duration() - start.world;
  // From beyond the range a projectile flies faster, and so costs no more than was planned.
  const double distance = glm::distance(first.position, target.position);
  const std::optional<Ticks> length =
      length_of(cue, std::min<double>(distance, live.action->settings.range), until_motion_end);
  give_length(effect.instance, length);
  if (fastening.placement == CuePlacement::projectile) {
    effect.flight = {
        .duration = to_seconds(*length),
        .from = {first.position, first.rotation * glm::conjugate(fastening.local.rotation)},
        .to = target.position,
        .bow = up_axis * (cue.settings.arc * actor.scale),
        .turn_time = projectile_turn_time};
  }
  retime(effect);
  return effect;
}

void SchedulerState::plan_followers(LiveAction& live, int index) {
  const LiveEffect& effect = effects[live.cues[index].effect];
  for (int other = index + 1; other < std::ssize(live.cues); ++other) {
    LiveCue& follower = live.cues[other];
    const ActionCue& cue = live.action->cues[other];
    if (cue.after == index && follower.stage == LiveCue::Stage::waiting && !follower.hit) {
      const Ticks planned_ending =
          effect.instance.length && effect.fastening->placement == CuePlacement::projectile
              ? effect.times.start + *effect.instance.length
              : effect.times.ending;
      follower.start = planned_ending + cue.start;
      follower.starts_by_scheduler = effect.continues;
    }
  }
}

void SchedulerState::skip_cue(LiveAction& live, int index) {
  live.cues[index].stage = LiveCue::Stage::over;
  for (int other = index + 1; other < std::ssize(live.cues); ++other) {
    const LiveCue& follower = live.cues[other];
    const bool waits = follower.stage == LiveCue::Stage::waiting && !follower.hit;
    if (live.action->cues[other].after == index && waits) {
      skip_cue(live, other);
    }
  }
}

}  // namespace cantrip
