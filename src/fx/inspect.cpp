#include "fx/inspect.hpp"

#include <cstring>

#include "fx/cost.hpp"
#include "fx/far_end.hpp"
#include "fx/rendition.hpp"

namespace cantrip {
namespace {

/// Visits the runs that may be alive between two moments.
template <typename Visit>
void visit_runs(const Effect& effect, const EffectLayer& layer, const EffectInstance& instance,
                Ticks from, Ticks until, const EffectHost& host, Visit visit) {
  Play play(effect.data(), effect.geometry(instance), effect.data().gains);
  visit_rounds(Rendition(instance, host, play), layer, from, until, [&](const Rendition& round) {
    visit_plays(round, layer, from, until, [&](const LayerPlay& one) {
      const Ticks start = round.instance.start + one.timing.start;
      const Ticks ending = start + one.timing.duration;
      visit(LayerRun{start, ending, ending + one.play.tail(layer),
                     one.beat != nullptr ? std::optional(*one.beat) : std::nullopt,
                     (round.instance.start - instance.start) / play.period()});
    });
  });
}

/// Visits a run as it is now, or as it will start.
template <typename Visit>
void visit_frame(const Effect& effect, const EffectLayer& layer, const LayerRun& run,
                 const EffectInstance& instance, Ticks now, const EffectHost& host, Visit visit) {
  Play play(effect.data(), effect.geometry(instance), effect.data().gains);
  visit_round(Rendition(instance, host, play), run.round, [&](const Rendition& round) {
    LayerPlay entered = round.enter(round.play, layer, run.beat ? &*run.beat : nullptr);
    entered.timing.start = std::min(run.start, now) - round.instance.start;
    visit(LayerFrame(entered, now, instance.caster.position));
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
  const Play play(effect.data(), effect.geometry(instance));
  const Ticks age = std::min(until - instance.start, play.last_ending());
  const std::int64_t skipped =
      effect.data().basics.loop ? age / play.period() - most_rounds_alive : 0;
  const Ticks from = instance.start + std::max<std::int64_t>(skipped, 0) * play.period();
  std::vector<LayerRun> runs;
  visit_runs(effect, layer, instance, from, until, host,
             [&](const LayerRun& run) { runs.push_back(run); });
  std::ranges::stable_sort(runs, {}, &LayerRun::start);
  return runs;
}

std::optional<LayerRun> latest_run(const Effect& effect, const EffectLayer& layer,
                                   const EffectInstance& instance, Ticks until,
                                   const EffectHost& host) {
  constexpr Ticks longest_look = 1024 * ticks_per_second;

  // It looks back only as far as it must, so an old cast costs no more than a new one.
  std::optional<LayerRun> latest;
  const auto rank = [until](const LayerRun& run) {
    return std::pair(run.start <= until, run.start);
  };
  for (Ticks look = ticks_per_second; !latest && look <= longest_look; look *= 4) {
    visit_runs(effect, layer, instance, until - look, until, host, [&](const LayerRun& run) {
      latest = latest && rank(*latest) > rank(run) ? latest : run;
    });
  }
  return latest;
}

Placement place_of(const Effect& effect, const EffectLayer& layer, const LayerRun& run,
                   const EffectInstance& instance, Ticks now, const EffectHost& host) {
  Placement place;
  visit_frame(effect, layer, run, instance, now, host,
              [&](const LayerFrame& frame) { place = frame.place_at(frame.age); });
  return place;
}

std::optional<FarPlace> far_place_of(const Effect& effect, const EffectLayer& layer,
                                     const LayerRun& run, const EffectInstance& instance, Ticks now,
                                     const EffectHost& host) {
  const Field* offset = layer.included ? nullptr : layer.type.schema->find("toOffset");
  if (offset == nullptr || !offset->applies(layer.bound_values.object())) {
    return std::nullopt;
  }
  FarPlace far;
  visit_frame(effect, layer, run, instance, now, host, [&](const LayerFrame& frame) {
    LayerBytes values;
    frame.evaluate(values.data());
    FarEnd end;
    std::memcpy(&end, &values.bytes.at(offset->offset - offsetof(FarEnd, offset)), sizeof(end));
    const bool is_own = end.to == EndAnchor::layer;
    const Placement anchor =
        is_own ? frame.anchor : frame.place_of(static_cast<Anchor>(end.to), frame.age);
    far = {{end_point(end, frame, frame.age), anchor.rotation}, is_own ? frame.scale : 1.0F};
  });
  return far;
}

Turning turning_of(const EffectLayer& layer) {
  return layer.basics.freedom.turning;
}

bool is_scalable(const EffectLayer& layer) {
  return layer.basics.freedom.is_scalable;
}

Cost cost_of(const Effect& effect, const EffectLayer& layer) {
  Play play(effect.data(), effect.data().typical_cast());
  return play.enter(layer).plays ? cost_of_play(play, layer) : Cost{};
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
