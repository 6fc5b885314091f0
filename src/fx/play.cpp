#include "fx/play.hpp"

#include <cstring>

namespace cantrip {
namespace {

/// The front comes down from the hand to the ground over this many metres.
constexpr double dive_length = 3.0;

}  // namespace

Play::Play(const EffectData& effect, const CastGeometry& cast)
    : cast_(cast), slot_count_(effect.slots.size()) {
  std::ranges::copy(effect.slots, slots_.begin());
  slots_[slot::impact] = cast.impact;
  slots_[slot::release] = cast.release;
  slots_[slot::distance] = cast.distance;
  duration_ = to_ticks(effect.bound_basics.seconds(offsetof(EffectBasics, duration), slots()));
}

LayerTiming Play::enter(const EffectLayer& layer) {
  const BoundStruct& basics = layer.bound_basics;
  LayerTiming timing;
  timing.start = to_ticks(basics.seconds(offsetof(LayerBasics, start), slots()));

  const Binding* switched = basics.binding_at(offsetof(LayerBasics, enabled));
  const bool enabled = switched ? std::get<bool>(switched->at(slots())) : layer.basics.enabled;
  timing.plays = enabled && timing.start <= duration_;

  const Ticks remaining = std::max<Ticks>(duration_ - timing.start, 0);
  slots_[slot::remaining] = to_seconds(remaining);
  const Ticks wanted = to_ticks(basics.seconds(offsetof(LayerBasics, duration), slots()));
  timing.duration = std::min(wanted, remaining);
  slots_[slot::span] = to_seconds(timing.duration);
  slots_[slot::age] = 0.0;
  return timing;
}

Value Play::value_at(const Binding& binding, double age) {
  slots_[slot::age] = age;
  return binding.at(slots());
}

void Play::evaluate(const EffectLayer& layer, double age, void* values) {
  std::memcpy(values, layer.values.bytes.data(), layer.type.schema->size());
  for (const Binding& binding : layer.bound_values.bindings()) {
    if (binding.follows_cast) {
      set_field(values, *binding.field, value_at(binding, age));
    }
  }
}

void Play::animate(const EffectLayer& layer, double age, void* values) {
  for (const Binding& binding : layer.bound_values.bindings()) {
    if (binding.varies) {
      set_field(values, *binding.field, value_at(binding, age));
    }
  }
}

void Play::raise(const EffectLayer& layer, void* values) {
  for (const Binding& binding : layer.bound_values.bindings()) {
    if (binding.varies) {
      set_field(values, *binding.field, binding.peak(slots()));
    }
  }
}

void Play::evaluate_peaks(const EffectLayer& layer, void* values) {
  evaluate(layer, 0.0, values);
  raise(layer, values);
}

Ticks Play::tail(const EffectLayer& layer) {
  if (layer.type.tail == nullptr) {
    return 0;
  }
  LayerBytes peaks;
  evaluate_peaks(layer, peaks.data());
  return to_ticks(std::clamp(layer.type.tail(peaks.data()), 0.0, max_seconds));
}

Cost Play::cost(const EffectLayer& layer) {
  if (layer.type.cost == nullptr) {
    return {};
  }
  LayerBytes peaks;
  evaluate_peaks(layer, peaks.data());
  return layer.type.cost(peaks.data(), slots_[slot::span]);
}

dvec3 Anchors::position(Anchor anchor, Ticks time) {
  switch (anchor) {
    case Anchor::caster:
      return cast_.caster;
    case Anchor::hand:
      return host_.hand_at(instance_, instance_.start + time);
    case Anchor::front:
      return front(time);
    case Anchor::target:
      break;
  }
  return cast_.target;
}

dvec3 Anchors::front(Ticks time) {
  const double seconds = to_seconds(time);
  if (seconds >= cast_.impact) {
    return cast_.target;
  }
  if (seconds <= cast_.release) {
    return position(Anchor::hand, time);
  }
  const Ground& ground = host_.ground();
  if (!front_ends_) {
    const dvec3 hand = position(Anchor::hand, to_ticks(cast_.release));
    front_ends_ = {hand - ground.under(cast_.caster).position,
                   cast_.target - ground.under(cast_.target).position};
  }
  const double along = cast_.front_progress(seconds);
  const double dived = glm::smoothstep(0.0, std::min(dive_length / cast_.distance, 1.0), along);
  const dvec3 on_ground = ground.under(glm::mix(cast_.caster, cast_.target, along)).position;
  return on_ground + front_ends_->hand * (1.0 - dived) + front_ends_->target * along;
}

}  // namespace cantrip
