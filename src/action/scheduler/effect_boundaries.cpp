// The boundaries of a playing effect: its own, its layers' and its beats.
#include "action/scheduler/effect_view.hpp"
#include "fx/play.hpp"

namespace cantrip {
namespace {

/// Most layers of a type that has beats are set to have none, and need not be asked in each frame.
bool may_have_beats(Play play) {
  return std::ranges::any_of(play.effect().layers, [&](const EffectLayer& layer) {
    if (!layer.included && layer.type.beats == nullptr) {
      return false;
    }
    play.enter(layer);
    bool has_any = layer.included && may_have_beats(play.included(layer));
    for (uint kind = 0; kind < layer.type.beat_kinds.size() && !has_any; ++kind) {
      has_any = play.most_beats(layer, kind, ticks_per_second).value_or(1) > 0;
    }
    return has_any;
  });
}

bool may_have_beats(const LiveEffect& live) {
  const EffectData& data = live.effect->data();
  return may_have_beats(Play(data, live.effect->geometry(live.instance), data.gains));
}

bool has_a_front(const LiveEffect& live) {
  const CastRules* rules = live.effect->cast();
  return rules != nullptr && rules->shape != CastShape::self &&
         (!live.fastening || live.fastening->is_only_the_hand);
}

/// On an effect's clock: what repeats without end is not told of before this, in a long step.
Ticks first_repeat_told(const SchedulerState& state, const LiveActor& actor,
                        const LiveEffect& live) {
  const Ticks time = state.goal - state.options.longest_step;
  return time > state.now ? live.own_time(actor.clock.at(time)) : live.told_from;
}

/// Finds those that fall in the rest of the interval.
void find_beats(SchedulerState& state, LiveActor& actor, LiveEffect& live) {
  const Moment goal = actor.clock.at(state.goal);
  const Ticks first = std::max(live.beats_found_until + 1, first_repeat_told(state, actor, live));
  const Ticks last = std::min(live.own_time(goal), live.times.end);
  live.beats_found_until = std::max(live.beats_found_until, live.own_time(goal));
  if (first > last) {
    return;
  }
  // A tick more on each side is asked for, since a beat's age falls between ticks.
  EffectView view(state, actor, live, goal);
  std::vector<TimedBeat> found =
      live.effect->beats(view.mounted_instance(), first - 1, last + 1, view.host());
  std::erase_if(found,
                [&](const TimedBeat& beat) { return beat.time < first || beat.time > last; });
  live.beats.insert(live.beats.begin(), found.rbegin(), found.rend());
}

}  // namespace

void SchedulerState::tell_layers_from(LiveEffect& live, Ticks time) const {
  live.layers_told_from = time;
  if (interest.layers) {
    live.layers.restart(*live.effect, live.instance, time);
  } else {
    live.layers.clear();
  }
}

void SchedulerState::tell_beats_from(LiveEffect& live, Ticks time) const {
  live.has_beats = interest.beats && may_have_beats(live);
  live.beats.clear();
  live.beats_found_until = std::max(time, live.instance.start) - 1;
}

Ticks SchedulerState::first_untold(const LiveEffect& live) {
  return live.has_started ? live.own_time(now_of(actors[live.actor])) + 1 : live.told_from;
}

void SchedulerState::retime_beats(LiveEffect& live) {
  if (live.has_beats) {
    live.forget_beats_after(live.own_time(now_of(actors[live.actor])));
  } else {
    tell_beats_from(live, first_untold(live));
  }
}

DueBoundary SchedulerState::next_boundary(LiveEffect& live, LiveActor& actor) {
  keep_up_with_edits(live);
  const std::string_view cue_id =
      live.action ? actions[live.action].action->cues[live.cue].id : std::string_view();
  DueBoundary first;
  const auto offer = [&](Ticks own, Boundary kind, Ticks told_from, int layer = no_index) {
    const Ticks time = live.continues ? own : actor.clock.first_time_at(own);
    const bool is_told = own >= told_from;
    first.offer({is_told ? std::max(time, now) : time, kind, cue_id, live.serial, nullptr, &live,
                 layer, Status::finished, is_told});
  };
  if (!live.has_started) {
    offer(live.times.start, Boundary::cue_start, live.told_from);
    return first;
  }

  bool has_more = !live.has_ended;
  if (!live.has_ended) {
    offer(live.times.ending, Boundary::cue_end, live.told_from);
  }
  if (!live.has_landed && has_a_front(live) && live.times.impact <= live.times.end) {
    offer(live.times.impact, Boundary::impact, live.told_from);
    has_more = true;
  }
  if (const std::optional<LayerCursors::Next> layer =
          live.layers.next(*live.effect, live.times.end)) {
    offer(layer->time, layer->is_stop ? Boundary::layer_stop : Boundary::layer_start,
          live.layers_told_from, static_cast<int>(layer->layer));
    has_more = true;
  }
  if (live.has_beats) {
    find_beats(*this, actor, live);
  }
  if (!live.beats.empty()) {
    offer(live.beats.back().time, Boundary::beat, live.told_from);
    has_more = true;
  }
  if (!has_more && !live.has_retired) {
    // Whoever holds a handle that goes stale is told, however long ago it ended.
    const bool is_held_by_the_game = !live.action && !live.is_kept;
    offer(live.times.end, Boundary::retirement,
          is_held_by_the_game ? live.times.end : live.told_from);
  }
  if (const BeamFeed* feed = feed_of(live); feed != nullptr && !live.has_ended) {
    first.offer({std::max(feed->deadline, now), Boundary::retirement, cue_id, live.serial, nullptr,
                 &live, no_index, feed->failure});
  }
  return first;
}

ActionEvent SchedulerState::event_of(const LiveEffect& live, Boundary kind) {
  return {.time = now,
          .kind = kind,
          .actor = live.actor,
          .action = live.action,
          .effect = live.self,
          .tag = live.tag,
          .cue = live.action ? actions[live.action].action->cues[live.cue].id : std::string()};
}

void SchedulerState::pass_boundary(const DueBoundary& due, LiveEffect& live, ActionEvent& event) {
  LiveActor& actor = actors[live.actor];
  const EffectView view(*this, actor, live, now_of(actor));
  event = event_of(live, due.kind);
  switch (due.kind) {
    case Boundary::cue_start:
      live.has_started = true;
      event.position = live.fastening ? live.first_place.position : live.instance.caster.position;
      if (live.fastening && !live.action) {
        event.position = view.place_at(live.times.start).position;  // It may have had to wait.
      }
      break;
    case Boundary::cue_end:
      live.has_ended = true;
      event.position = live.instance.target;
      if (live.fastening) {
        const Placement place = view.place_at(live.times.ending);
        event.position = place.position;
        if (live.fastening->tail == TailMode::captured) {
          live.captured_far_end = view.far_end_at(live.times.ending);
          live.captured = place;
        }
      }
      break;
    case Boundary::impact:
      live.has_landed = true;
      event.position = live.instance.target;
      break;
    case Boundary::layer_start:
    case Boundary::layer_stop:
      event.layer = live.effect->data().layers[due.index].id;
      live.layers.pass(*live.effect, live.instance, due.index,
                       first_repeat_told(*this, actor, live));
      break;
    case Boundary::beat:
      event.name = live.beats.back().name;
      event.layer = live.beats.back().layer;
      event.position = live.beats.back().position;
      event.strength = live.beats.back().strength;
      live.beats.pop_back();
      break;
    default:
      event.reason = due.reason;
      live.has_retired = true;
      if (!live.is_kept || due.reason != Status::finished) {
        drop_effect(live, Status::ok);
      } else if (live.action) {
        actions[live.action].cues[live.cue].stage = LiveCue::Stage::over;
      }
  }
}

}  // namespace cantrip
