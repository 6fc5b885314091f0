// The parts of Play that reach beyond one round of one effect.
#include "fx/include.hpp"
#include "fx/play.hpp"
#include "fx/unseen.hpp"

namespace cantrip {

std::int64_t Play::last_round() const {
  return goes_on_ ? (to_ticks(cast_.dismissal) - 1) / period() : 0;
}

Play Play::dismissed_at(Ticks time) const {
  CastGeometry cast = cast_;
  cast.dismissal = to_seconds(time);
  return {*effect_, cast, gains_, {slots_.data(), slot_count_}, has_own_params_};
}

Play Play::round(std::int64_t number) const {
  const Ticks left = to_ticks(cast_.dismissal) - number * period();
  // In each round, a front that has left lands.
  return dismissed_at(std::max(left, std::min(to_ticks(cast_.impact), period())));
}

Ticks Play::round_end(Stains stains) {
  Ticks latest = duration_;
  for (const EffectLayer& layer : effect_->layers) {
    if (is_unseen(layer)) {
      continue;
    }
    const Ticks last_beat = layer.leader != nullptr ? end(*layer.leader) : 0;
    latest = std::max(latest, last_beat + end(layer, stains));
  }
  return latest;
}

Ticks Play::last_ending() const {
  const std::int64_t last = last_round();
  return last > 0 ? last * period() + round(last).duration() : duration_;
}

Ticks Play::last_end(Stains stains) const {
  const std::int64_t last = last_round();
  const Ticks end = last * period() + round(last).round_end(stains);
  // A last round that is cut short may end before the one ahead of it.
  return last > 0 ? std::max(end, (last - 1) * period() + round(0).round_end(stains)) : end;
}

Play Play::included_for(const EffectLayer& layer, Ticks duration) {
  const CastGeometry on_the_spot{
      .heading = cast_.heading, .facing = cast_.facing, .dismissal = to_seconds(duration)};
  Play inner(*layer.included->effect, on_the_spot, gains_);
  inner.has_own_params_ = inner.has_own_params_ || has_own_params_;
  if (inner.has_own_params_) {
    LayerBytes values;
    evaluate(layer, 0.0, values.data());
    std::size_t next = slot::first_param;
    for (const Field& field : layer.type.schema->fields()) {
      next += write_slots(get_field(values.data(), field), inner.slots().subspan(next));
    }
    inner.plan();
  }
  return inner;
}

}  // namespace cantrip
