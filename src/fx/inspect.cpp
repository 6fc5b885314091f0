#include "fx/inspect.hpp"

#include "fx/play.hpp"

namespace cantrip {
namespace {

template <typename Visit>
void visit_runs(const Effect& effect, const EffectLayer& layer, const EffectInstance& instance,
                Ticks until, const EffectHost& host, Visit visit) {
  Play play(effect.data(), effect.geometry(instance), effect.data().gains);
  const auto visit_run = [&](Ticks from, const std::optional<Beat>& beat) {
    if (const LayerTiming timing = play.enter(layer, beat ? beat->strength : 1.0F); timing.plays) {
      const Ticks start = instance.start + from + timing.start;
      const Ticks ending = start + timing.duration;
      visit(LayerRun{start, ending, ending + play.tail(layer), beat});
    }
  };
  if (layer.leader == nullptr) {
    visit_run(0, std::nullopt);
    return;
  }
  Play leading = play;
  Anchors anchors(instance, play.cast(), host);
  const Ticks last = std::min(until - instance.start, leading.end(*layer.leader));
  visit_beats({instance, host, leading, anchors, *layer.leader, leading.enter(*layer.leader)}, 0,
              last, [&](const Beat& beat, Ticks time) {
                if (beat.kind == layer.beat_kind) {
                  visit_run(time, beat);
                }
              });
}

}  // namespace

std::optional<std::size_t> find_layer(const Effect& effect, std::string_view id) {
  const std::deque<EffectLayer>& layers = effect.data().layers;
  const auto found = std::ranges::find(layers, id, &EffectLayer::id);
  return found != layers.end() ? std::optional<std::size_t>(found - layers.begin()) : std::nullopt;
}

std::vector<LayerRun> runs_of(const Effect& effect, const EffectLayer& layer,
                              const EffectInstance& instance, Ticks until, const EffectHost& host) {
  std::vector<LayerRun> runs;
  visit_runs(effect, layer, instance, until, host,
             [&](const LayerRun& run) { runs.push_back(run); });
  std::ranges::stable_sort(runs, {}, &LayerRun::start);
  return runs;
}

std::optional<LayerRun> latest_run(const Effect& effect, const EffectLayer& layer,
                                   const EffectInstance& instance, Ticks until,
                                   const EffectHost& host) {
  std::optional<LayerRun> latest;
  visit_runs(effect, layer, instance, until, host, [&](const LayerRun& run) {
    latest = latest && latest->start > run.start ? latest : run;
  });
  return latest;
}

Placement place_of(const Effect& effect, const EffectLayer& layer, const LayerRun& run,
                   const EffectInstance& instance, Ticks now, const EffectHost& host) {
  Play play(effect.data(), effect.geometry(instance), effect.data().gains);
  Anchors anchors(instance, play.cast(), host);
  LayerTiming timing = play.enter(layer, run.beat ? run.beat->strength : 1.0F);
  timing.start = std::min(run.start, now) - instance.start;
  const LayerPlay entered{
      instance, host, play, anchors, layer, timing, run.beat ? &*run.beat : nullptr};
  const LayerFrame frame(entered, now, instance.caster.position);
  return frame.place_at(frame.age);
}

Turning turning_of(const EffectLayer& layer) {
  return layer.basics.freedom.turning;
}

bool is_scalable(const EffectLayer& layer) {
  return layer.basics.freedom.is_scalable;
}

Cost cost_of(const Effect& effect, const EffectLayer& layer) {
  Play play(effect.data(), effect.data().typical_cast());
  return play.enter(layer).plays ? play.cost(layer) : Cost{};
}

FieldTrack::FieldTrack(const Effect& effect, const EffectLayer& layer, const Field& field,
                       const CastGeometry& cast) {
  const bool is_basic = field.owner == layer.bound_basics.schema().defaults();
  const BoundStruct& part = is_basic ? layer.bound_basics : layer.bound_values;
  binding_ = part.binding_at(field.offset);
  constant_ = get_field(part.object(), field);

  Play play(effect.data(), cast);
  play.enter(layer);
  slots_.assign(play.slots().begin(), play.slots().end());
}

double FieldTrack::span() const {
  return slots_[slot::span];
}

Value FieldTrack::at(double age) {
  slots_[slot::age] = age;
  return binding_ != nullptr ? binding_->at(slots_) : constant_;
}

std::vector<double> FieldTrack::key_ages() const {
  std::vector<double> ages;
  if (binding_ != nullptr) {
    const auto key_count = [](const NumberTrack& track) { return track.keys.size(); };
    for (const Keyframe& key : std::ranges::max_element(binding_->tracks, {}, key_count)->keys) {
      ages.push_back(key.time.evaluate(slots_));
    }
  }
  return ages;
}

}  // namespace cantrip
