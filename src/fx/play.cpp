#include "fx/play.hpp"

#include <cstring>

#include "fx/gains.hpp"
#include "fx/strengths.hpp"

namespace cantrip {
namespace {

/// The front comes down from the hand to the ground over this many metres.
constexpr double dive_length = 3.0;

/// The front climbs a step over this many metres.
constexpr float front_ease = 0.6F;

float gain_of(const Gains& gains, Gain gain) {
  const std::array all{1.0F,         gains.glow,   gains.noise, gains.particles,
                       gains.lights, gains.impact, gains.shake};
  return all[static_cast<std::size_t>(gain)];
}

}  // namespace

bool awaits_the_ending(const EffectLayer& layer) {
  const EffectLayer& first = layer.leader != nullptr ? *layer.leader : layer;
  const Binding* start = first.bound_basics.binding_at(offsetof(LayerBasics, start));
  return start != nullptr && start->reads(slot::ending);
}

bool runs_its_own_course(const EffectLayer& layer) {
  return layer.leader != nullptr || awaits_the_ending(layer);
}

Play::Play(const EffectData& effect, const CastGeometry& cast, const Gains& gains)
    : Play(effect, cast, gains * effect.chosen_gains,
           cast.tuning.empty() ? std::span(effect.slots) : cast.tuning,
           effect.has_live_params || !cast.tuning.empty()) {}

Play::Play(const EffectData& effect, const CastGeometry& cast, const Gains& gains,
           std::span<const double> slots, bool has_own_params)
    : effect_(&effect),
      cast_(cast),
      gains_(gains),
      slot_count_(slots.size()),
      has_own_params_(has_own_params) {
  std::ranges::copy(slots, slots_.begin());
  slots_[slot::impact] = cast.impact;
  slots_[slot::release] = cast.release;
  slots_[slot::distance] = cast.distance;
  plan();
}

void Play::plan() {
  const BoundStruct& basics = effect_->bound_basics;
  const Binding* switched = basics.binding_at(offsetof(EffectBasics, loop));
  const bool loops = switched ? std::get<bool>(switched->at(slots())) : effect_->basics.loop;
  const bool is_given_a_length = cast_.length && !loops;
  const double own =
      is_given_a_length ? *cast_.length : basics.seconds(offsetof(EffectBasics, duration), slots());
  const Ticks dismissal = to_ticks(cast_.dismissal);
  planned_duration_ = to_ticks(cast_.held && !loops ? max_seconds : own);
  duration_ = std::min(planned_duration_, dismissal);
  goes_on_ = loops && dismissal > period();
  slots_[slot::ending] = to_seconds(duration_);
}

LayerTiming Play::enter(const EffectLayer& layer, float beat_strength) {
  const Ticks beat_length = length_of_beats(layer);
  const BoundStruct& basics = layer.bound_basics;
  // A whole effect hangs on an include's strength, so it gets only those that were costed.
  slots_[slot::beat] = layer.included ? stepped_strength(beat_strength) : beat_strength;
  LayerTiming timing;
  timing.start = to_ticks(basics.seconds(offsetof(LayerBasics, start), slots()));

  const bool runs_on = runs_its_own_course(layer);
  const Binding* switched = basics.binding_at(offsetof(LayerBasics, enabled));
  const bool enabled = switched ? std::get<bool>(switched->at(slots())) : layer.basics.enabled;
  timing.plays =
      enabled && (runs_on ? !(goes_on_ && awaits_the_ending(layer)) : timing.start <= duration_);

  Ticks remaining = std::max<Ticks>((runs_on ? beat_length : planned_duration_) - timing.start, 0);
  Ticks longest = runs_on ? to_ticks(max_seconds) : remaining;
  if (layer.included) {
    // It emits no longer than its effect does, and for that long if nothing else sets a length.
    longest = std::min(longest, included_for(layer, to_ticks(max_seconds)).last_ending());
    remaining = runs_on && beat_length == 0 ? longest : remaining;
  }
  slots_[slot::remaining] = to_seconds(remaining);
  const Ticks wanted = to_ticks(basics.seconds(offsetof(LayerBasics, duration), slots()));
  timing.span = std::min(wanted, longest);
  timing.duration =
      runs_on ? timing.span : std::clamp<Ticks>(duration_ - timing.start, 0, timing.span);
  slots_[slot::span] = to_seconds(timing.span);
  slots_[slot::age] = 0.0;
  entered_ = timing;
  entered_on_beat_ = layer.leader != nullptr;
  return timing;
}

Ticks Play::length_of_beats(const EffectLayer& follower) {
  const EffectLayer* leader = follower.leader;
  if (leader == nullptr || leader->type.beat_length == nullptr) {
    return 0;
  }
  enter(*leader);
  LayerBytes peaks;
  evaluate_peaks(*leader, peaks.data());
  return to_ticks(leader->type.beat_length(peaks.data(), follower.beat_kind, entered_span()));
}

LayerSpan Play::entered_span() const {
  return {to_seconds(entered_.start), to_seconds(entered_.span), to_seconds(entered_.duration),
          entered_on_beat_ ? 0.0 : cast_.impact};
}

Ticks Play::end(const EffectLayer& layer, Stains stains) {
  if (stains == Stains::ignored && layer.type.leaves_a_trace) {
    return 0;
  }
  const auto end_of = [&](const LayerTiming& timing) {
    return timing.plays ? timing.start + timing.duration + tail(layer, stains) : 0;
  };
  const LayerTiming strongest = enter(layer);
  if (!end_follows_strength(*this, layer, strongest)) {
    return end_of(strongest);
  }
  Ticks latest = 0;
  for (int step = 0; step <= strength_steps; ++step) {
    latest = std::max(latest, end_of(enter(layer, strength_at(step))));
  }
  return latest;
}

Value Play::gained(const Field& field, Value value) const {
  const float gain = gain_of(gains_, field.gain);
  if (gain == 1.0F) {
    return value;
  }
  if (int* whole = std::get_if<int>(&value)) {
    *whole = static_cast<int>(std::min(std::round(*whole * static_cast<double>(gain)), field.max));
  }
  for (float& number : components(value)) {
    number *= gain;
  }
  make_legal(value, field);
  return value;
}

Value Play::value_at(const Binding& binding, double age) {
  slots_[slot::age] = age;
  return binding.at(slots());
}

void Play::evaluate(const EffectLayer& layer, double age, void* values) {
  std::memcpy(values, layer.values.bytes.data(), layer.type.schema->size());
  for (const Binding& binding : layer.bound_values.bindings()) {
    if (binding.follows_cast || has_own_params_) {
      set_field(values, *binding.field, value_at(binding, age));
    }
  }
  if (gains_ != Gains{}) {
    for (const Field& field : layer.type.schema->fields()) {
      if (field.gain != Gain::none) {
        set_field(values, field, gained(field, get_field(values, field)));
      }
    }
  }
}

void Play::animate(const EffectLayer& layer, double age, void* values) {
  for (const Binding& binding : layer.bound_values.bindings()) {
    if (binding.varies) {
      set_field(values, *binding.field, gained(*binding.field, value_at(binding, age)));
    }
  }
}

void Play::raise(const EffectLayer& layer, void* values) {
  for (const Binding& binding : layer.bound_values.bindings()) {
    if (binding.varies) {
      set_field(values, *binding.field, gained(*binding.field, binding.peak(slots())));
    }
  }
}

void Play::evaluate_peaks(const EffectLayer& layer, void* values) {
  evaluate(layer, 0.0, values);
  raise(layer, values);
}

Ticks Play::tail(const EffectLayer& layer, Stains stains) {
  if (layer.included) {
    const Ticks end = included(layer).last_end(stains);
    return std::clamp<Ticks>(end - entered_.duration, 0, to_ticks(max_seconds));
  }
  if (layer.type.tail == nullptr) {
    return 0;
  }
  LayerBytes peaks;
  evaluate_peaks(layer, peaks.data());
  return to_ticks(std::clamp(layer.type.tail(peaks.data(), entered_span()), 0.0, max_seconds));
}

Cost Play::cost(const EffectLayer& layer) {
  if (layer.type.cost == nullptr) {
    return {};
  }
  LayerBytes peaks;
  evaluate_peaks(layer, peaks.data());
  return layer.type.cost(peaks.data(), slots_[slot::span], cast_);
}

std::optional<std::uint64_t> Play::most_beats(const EffectLayer& layer, uint kind, Ticks window) {
  if (layer.type.most_beats == nullptr) {
    return std::nullopt;
  }
  LayerBytes peaks;
  evaluate_peaks(layer, peaks.data());
  return layer.type.most_beats(peaks.data(), kind, to_seconds(window), slots_[slot::span], cast_);
}

Placement Anchors::placement(Anchor anchor, Ticks time) {
  switch (anchor) {
    case Anchor::caster:
      return {cast_.caster, cast_.facing};
    case Anchor::hand:
      return {hand(time), cast_.facing};
    case Anchor::body:
    case Anchor::footing:
      return host_.body_at(instance_, instance_.start + time);
    case Anchor::front: {
      const double come = cast_.front_progress(to_seconds(time)) * cast_.distance;
      return {front(time),
              cast_.route != nullptr ? yaw_rotation(yaw_of(cast_.heading_at(come))) : cast_.facing};
    }
    case Anchor::target:
    case Anchor::beat:
      break;
  }
  if (instance_.mount != nullptr && instance_.mount->has_far_end) {
    return {instance_.mount->far_end_at(instance_.start + time), cast_.facing};
  }
  return {cast_.target, cast_.facing};
}

dvec3 Anchors::front(Ticks time) {
  const double seconds = to_seconds(time);
  if (seconds >= cast_.impact) {
    return cast_.target;
  }
  if (seconds <= cast_.release) {
    return hand(time);
  }
  const Ground& ground = host_.ground();
  if (!front_ends_) {
    front_ends_ = {hand(to_ticks(cast_.release)) - ground.under(cast_.caster).position,
                   cast_.target - ground.under(cast_.target).position};
  }
  const double along = cast_.front_progress(seconds);
  const double dived = glm::smoothstep(0.0, std::min(dive_length / cast_.distance, 1.0), along);
  // It glides over steps, and yet starts and ends exactly on its ground.
  const auto ease = static_cast<float>(std::min(along, 1.0 - along) * cast_.distance);
  const dvec3 on_ground =
      ground.eased_under(cast_.point_at(along * cast_.distance), std::min(ease, front_ease));
  return on_ground + front_ends_->hand * (1.0 - dived) + front_ends_->target * along;
}

}  // namespace cantrip
