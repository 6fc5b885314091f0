#include "fx/effect.hpp"

#include "fx/play.hpp"

namespace cantrip {

Effect::Effect(std::unique_ptr<EffectData> data) : data_(std::move(data)) {}
Effect::Effect(Effect&&) noexcept = default;
Effect& Effect::operator=(Effect&&) noexcept = default;
Effect::~Effect() = default;

const std::string& Effect::id() const {
  return data_->id;
}

const std::string& Effect::name() const {
  return data_->name;
}

const CastRules* Effect::cast() const {
  return data_->rules();
}

Cost Effect::cost() const {
  return worst_cost(*data_);
}

Cost Effect::budget() const {
  const Cost derived = cost();
  return {data_->particle_budget.value_or(derived.particles),
          data_->light_budget.value_or(derived.lights)};
}

CastGeometry Effect::geometry(const EffectInstance& instance) const {
  return cast_geometry(instance, cast());
}

Ticks Effect::end_of(const EffectInstance& instance) const {
  Play play(*data_, geometry(instance));
  Ticks end = play.duration();
  for (const EffectLayer& layer : data_->layers) {
    if (const LayerTiming timing = play.enter(layer); timing.plays) {
      end = std::max(end, timing.start + timing.duration + play.tail(layer));
    }
  }
  return instance.start + end;
}

void Effect::draw(const EffectInstance& instance, Ticks now, const EffectHost& host,
                  DrawList& out) const {
  Play play(*data_, geometry(instance));
  Anchors anchors(instance, play.cast(), host);
  for (const EffectLayer& layer : data_->layers) {
    const LayerTiming timing = play.enter(layer);
    const Ticks age = now - instance.start - timing.start;
    if (!timing.plays || age < 0) {
      continue;
    }
    if (age >= timing.duration && age - timing.duration >= play.tail(layer)) {
      continue;
    }
    const LayerPlay layer_play{instance, host.ground(), play, anchors, layer, timing};
    const LayerFrame frame(layer_play, now, out.origin);
    LayerBytes values;
    play.evaluate(layer, frame.age, values.data());
    layer.type.draw(values.data(), frame, out);
  }
}

}  // namespace cantrip
