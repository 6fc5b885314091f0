#include "scene/survey.hpp"

#include "draw/backdrop.hpp"
#include "fx/play.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {

std::span<const Cast> Survey::casts() const {
  return scene_.history.casts.all();
}

const Effect* Survey::effect_of(uint cast) const {
  if (const std::optional<int> cue = cue_of(cast)) {
    const Action* action = scene_.history.performer.action();
    const bool is_there = action != nullptr && *cue < std::ssize(action->cues);
    return is_there ? action->cues[*cue].effect.get() : nullptr;
  }
  return cast < casts().size() ? casts()[cast].effect : nullptr;
}

Survey::Played Survey::played(uint cast) const {
  const std::optional<int> index = cue_of(cast);
  if (!index) {
    return {casts()[cast], scene_.history.casts.whole_instance(cast)};
  }
  const Action& action = *scene_.history.performer.action();
  const ActionCue& cue = action.cues[*index];
  const CuePlan plan = plan_ != nullptr ? plan_->cues[*index] : plan_of(action).cues[*index];
  const CuePlacement placement = cue.settings.placement;
  const bool reaches = placement == CuePlacement::beam || is_cast_at_target(*cue.effect, placement);
  const dvec3 target = on_level(from_above(dvec3(action.settings.target)));

  EffectInstance instance{
      .target = reaches ? target : dvec3(0.0), .start = plan.start, .tuning = cue.tuning.slots()};
  if (cue.length || placement == CuePlacement::projectile ||
      cue.effect->ending_of(instance) != plan.ending) {
    give_length(instance, plan.ending - plan.start);
  }
  return {{.effect = cue.effect.get(),
           .time = viewed(plan.start),
           .start = plan.start,
           .gone = plan.tail_cut > 0 ? viewed(plan.end) : never},
          instance};
}

template <typename Visitor>
void Survey::visit(uint cast, const Visitor& visitor) const {
  History& history = scene_.history;
  const Ticks now = history.casts.now().world;
  if (const std::optional<int> cue = cue_of(cast)) {
    const Performer& performer = history.performer;
    const EffectHandle effect =
        history.scheduler.effect_of(performer.handle(), performer.action()->cues[*cue].id);
    if (const auto times = history.scheduler.times_of(effect); times && now < times->end) {
      history.scheduler.visit(effect, std::cref(visitor));
    }
  } else if (const Playing* playing = history.casts.playing(cast);
             playing != nullptr && playing->is_alive(now)) {
    visitor(*playing->effect, playing->instance, now, scene_);
  }
}

std::vector<uint> Survey::living_casts() const {
  const CastLog& log = scene_.history.casts;
  std::vector<uint> numbers;
  for (const Playing& cast : log.roster()) {
    if (cast.is_alive(log.now().world)) {
      numbers.push_back(cast.number);
    }
  }
  for (uint cue = first_cue; effect_of(cue) != nullptr; ++cue) {
    visit(cue, [&](const auto&... /*how_it_plays*/) { numbers.push_back(cue); });
  }
  return numbers;
}

Ticks Survey::viewed(Ticks world) const {
  return scene_.history.clock.first_time_at(world);
}

Ticks Survey::world_at(Ticks time) const {
  return scene_.history.clock.at(time).world;
}

Ticks Survey::viewed(Ticks world, const Cast& cast) const {
  if (cast.time == never) {
    return never;
  }
  const Ticks far_off = to_ticks(max_seconds / 2.0);
  const Ticks time = scene_.history.clock.time_of(world, cast.time, cast.time + far_off);
  return std::min(time < cast.time + far_off ? time : never, cast.gone);
}

CastTimes Survey::times_of(uint cast) const {
  const auto [record, instance] = played(cast);
  const Effect& effect = *record.effect;
  const CastGeometry geometry = effect.geometry(instance);
  const Ticks ending = viewed(effect.ending_of(instance), record);
  const Ticks period = effect.data().basics.loop ? Play(effect.data(), geometry).period() : 0;
  const Ticks second_round = viewed(record.start + period, record);
  return {.start = record.time,
          .release = viewed(record.start + to_ticks(geometry.release), record),
          .impact = viewed(record.start + to_ticks(geometry.impact), record),
          .ending = ending,
          .spent = ending == never ? never : viewed(effect.spent_at(instance), record),
          .end = viewed(effect.end_of(instance), record),
          .round = period > 0 && second_round < ending ? second_round - record.time : 0};
}

CastGeometry Survey::geometry_of(uint cast) const {
  const auto [record, instance] = played(cast);
  return record.effect->geometry(instance);
}

std::vector<LayerRun> Survey::runs_of(uint cast, std::size_t layer, Ticks until) const {
  const auto [record, instance] = played(cast);
  // No time depends on the host, and the scene's own knows nothing after the moment it is at.
  std::vector<LayerRun> runs =
      cantrip::runs_of(*record.effect, record.effect->data().layers.at(layer), instance,
                       world_at(until), BareHost());
  for (LayerRun& run : runs) {
    for (Ticks* moment : {&run.start, &run.ending, &run.end}) {
      *moment = viewed(*moment, record);
    }
  }
  return runs;
}

std::vector<TimedBeat> Survey::beats_of(uint cast, Ticks until) const {
  const auto [record, instance] = played(cast);
  std::vector<TimedBeat> beats =
      record.effect->beats(instance, record.start, world_at(until), BareHost());
  for (TimedBeat& beat : beats) {
    beat.time = viewed(beat.time, record);
  }
  return beats;
}

double Survey::world_seconds(Ticks from, Ticks to) const {
  return to_seconds(world_at(to) - world_at(from));
}

std::optional<Survey::LayerPose> Survey::pose_of(uint cast, std::size_t layer) const {
  std::optional<LayerPose> pose;
  visit(cast, [&](const Effect& effect, const EffectInstance& instance, Ticks now,
                  const EffectHost& host) {
    const EffectLayer& posed = effect.data().layers.at(layer);
    if (const std::optional<LayerRun> run = latest_run(effect, posed, instance, now, host)) {
      pose = {place_of(effect, posed, *run, instance, now, host), to_seconds(now - run->start),
              far_place_of(effect, posed, *run, instance, now, host)};
    }
  });
  return pose;
}

void Survey::draw_setting(Ticks time, const Camera& camera, Frame& frame) {
  scene_.draw_setting(time, camera, frame);
}

void Survey::draw_alone(Ticks time, const Camera& camera, const PlainBackdrop& backdrop,
                        Frame& frame) {
  constexpr float level_reach = 100.0F;
  scene_.draw_setting(time, camera, frame);
  if (scene_.ground().unevenness(scene_.standing_place, level_reach) > 0.0F) {
    throw bad_input({.id = "backdrop.uneven",
                     .place = "stage.kind",
                     .cause = "an effect is drawn alone only on level ground",
                     .remedy = "use the dark stage or the pale one"});
  }
  frame.settings.has_floor = false;
  frame.settings.lighting.fog_distance = infinity;

  DrawList& list = frame.list;
  list.clear(list.origin);
  list.add(backdrop);
  for (const Effect& effect : scene_.library.effects) {
    effect.announce(list);
  }
  scene_.history.scheduler.draw(list, scene_.limits);
  list.flash = list.shake_offset = list.shake_angles = vec3(0.0F);
}

void Survey::draw_layer(uint cast, std::size_t layer, DrawList& out) const {
  visit(cast, [&](const Effect& effect, const EffectInstance& instance, Ticks now,
                  const EffectHost& host) { effect.draw_layer(layer, instance, now, host, out); });
}

std::optional<Placement> Survey::place_of_anchor(std::string_view name) const {
  return scene_.history.scheduler.place_of(scene_.history.performer.actor(), name);
}

}  // namespace cantrip
