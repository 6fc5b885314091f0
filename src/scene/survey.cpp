#include "scene/survey.hpp"

#include "fx/play.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {

std::span<const Cast> Survey::casts() const {
  return scene_.history.casts.all();
}

std::vector<uint> Survey::living_casts() const {
  const CastLog& log = scene_.history.casts;
  std::vector<uint> numbers;
  for (const Playing& cast : log.roster()) {
    if (cast.is_alive(log.now().world)) {
      numbers.push_back(cast.number);
    }
  }
  return numbers;
}

Ticks Survey::viewed(Ticks world, const Cast& cast) const {
  const Ticks far_off = to_ticks(max_seconds / 2.0);
  const Ticks time = scene_.history.clock.time_of(world, cast.time, cast.time + far_off);
  return std::min(time < cast.time + far_off ? time : never, cast.gone);
}

CastTimes Survey::times_of(uint cast) const {
  const Cast& record = casts()[cast];
  const Effect& effect = *record.effect;
  const EffectInstance instance = scene_.history.casts.whole_instance(cast);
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
  return casts()[cast].effect->geometry(scene_.history.casts.whole_instance(cast));
}

std::vector<LayerRun> Survey::runs_of(uint cast, std::size_t layer, Ticks until) const {
  const Cast& record = casts()[cast];
  // No time depends on the host, and the scene's own knows nothing after the moment it is at.
  std::vector<LayerRun> runs = cantrip::runs_of(
      *record.effect, record.effect->data().layers.at(layer),
      scene_.history.casts.whole_instance(cast), scene_.history.clock.at(until).world, BareHost());
  for (LayerRun& run : runs) {
    for (Ticks* moment : {&run.start, &run.ending, &run.end}) {
      *moment = viewed(*moment, record);
    }
  }
  return runs;
}

std::vector<TimedBeat> Survey::beats_of(uint cast, Ticks until) const {
  const Cast& record = casts()[cast];
  std::vector<TimedBeat> beats =
      record.effect->beats(scene_.history.casts.whole_instance(cast), record.start,
                           scene_.history.clock.at(until).world, BareHost());
  for (TimedBeat& beat : beats) {
    beat.time = viewed(beat.time, record);
  }
  return beats;
}

double Survey::world_seconds(Ticks from, Ticks to) const {
  const WorldClock& clock = scene_.history.clock;
  return to_seconds(clock.at(to).world - clock.at(from).world);
}

std::optional<Survey::LayerPose> Survey::pose_of(uint cast, std::size_t layer) const {
  const CastLog& log = scene_.history.casts;
  const Playing* playing = log.playing(cast);
  const Ticks now = log.now().world;
  if (playing == nullptr || !playing->is_alive(now)) {
    return std::nullopt;
  }
  const Effect& effect = *playing->effect;
  const EffectLayer& posed = effect.data().layers.at(layer);
  const std::optional<LayerRun> run = latest_run(effect, posed, playing->instance, now, scene_);
  if (!run) {
    return std::nullopt;
  }
  return LayerPose{place_of(effect, posed, *run, playing->instance, now, scene_),
                   to_seconds(now - run->start),
                   far_place_of(effect, posed, *run, playing->instance, now, scene_)};
}

void Survey::draw_setting(Ticks time, const Camera& camera, Frame& frame) {
  scene_.draw_setting(time, camera, frame);
}

void Survey::draw_layer(uint cast, std::size_t layer, DrawList& out) const {
  const CastLog& log = scene_.history.casts;
  if (const Playing* playing = log.playing(cast)) {
    playing->effect->draw_layer(layer, playing->instance, log.now().world, scene_, out);
  }
}

}  // namespace cantrip
