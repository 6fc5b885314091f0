#include "layers/particles/emission.hpp"

#include "layers/particles/odometer.hpp"
#include "layers/particles/records.hpp"

namespace cantrip {
namespace {

/// Lives of more steps than this are sampled on every second step, or every third, and so on.
constexpr Ticks most_history_steps = 1024;

Ticks history_step(Ticks longest_life) {
  constexpr Ticks step = ticks_per_second / history_rate;
  return step * (longest_life / (step * most_history_steps) + 1);
}

bool varies_at_birth(const LayerFrame& frame) {
  const auto any_varies = [&](auto... members) { return (frame.varies(members) || ...); };
  using T = Particles;
  return any_varies(&T::radius, &T::inner_radius, &T::thickness, &T::length, &T::height, &T::axis,
                    &T::arc, &T::arc_start, &T::tangent, &T::speed, &T::direction, &T::spread,
                    &T::outward, &T::inherit, &T::emitter_size, &T::size, &T::size_bias);
}

}  // namespace

Births burst_of(const Particles& layer, Ticks duration) {
  // A burst fires even in a layer that lasts no time.
  return Births::burst(layer.count, span_ticks(layer.stagger), std::max<Ticks>(duration, 1));
}

std::int64_t most_births(const Particles& peaks, Ticks span, Ticks duration) {
  return Births::stream(peaks.rate, duration).most_within(span) +
         burst_of(peaks, duration).most_within(span) +
         Odometer::most_births(peaks, std::min(span, duration));
}

Emission::Emission(const Particles& values, const LayerFrame& layer_frame)
    : layer(values),
      frame(layer_frame),
      longest_life(span_ticks(frame.varies(&Particles::life) ? frame.peak(&Particles::life)
                                                             : layer.life.max)),
      longest_shown(longest_life + (has_trails(layer) ? span_ticks(layer.trail) : 0)),
      step(history_step(longest_shown)),
      then_(layer),
      steady_lives_(layer.life),
      peak_rate_(frame.varies(&Particles::rate) ? frame.peak(&Particles::rate) : layer.rate),
      life_varies_(frame.varies(&Particles::life)),
      rate_varies_(frame.varies(&Particles::rate)),
      figure_varies_(varies_at_birth(frame)),
      anchor_varies_(is_on_body() || frame.anchor_varies()) {}

bool Emission::cohorts_differ(BirthKind kind) const {
  return life_varies_ || (kind == BirthKind::stream && rate_varies_);
}

double Emission::middle_of_step(Ticks time) const {
  return std::min(to_seconds(time / step * step + step / 2), frame.duration);
}

float Emission::share_at(BirthKind kind, Ticks time) {
  if (kind != BirthKind::stream || !rate_varies_) {
    return 1.0F;
  }
  frame.animate(then_, &Particles::rate, middle_of_step(time));
  return then_.rate / peak_rate_;
}

Lives Emission::lives_at(Ticks time) {
  if (!life_varies_) {
    return steady_lives_;
  }
  frame.animate(then_, &Particles::life, middle_of_step(time));
  return Lives(then_.life);
}

Placement Emission::anchor_at(Ticks time) const {
  if (is_on_body()) {
    return frame.place_of(Anchor::body, to_seconds(time));
  }
  return anchor_varies_ ? frame.anchor_at(to_seconds(time)) : frame.anchor;
}

/// Over the step before a time. The layer's start and a jump have none, and take the one after.
vec3 Emission::anchor_velocity(Ticks time) const {
  const Ticks first = frame.unbroken_round(time).first;
  const Ticks to = time > first ? time : step_end(first);
  const Ticks from = std::max(to - step, first);
  const dvec3 moved = anchor_at(to).position - anchor_at(from).position;
  return moved / to_seconds(std::max<Ticks>(to - from, 1));
}

EmitterSource Emission::source_at(Ticks time, const Placement& anchor, dvec3 local_origin) {
  if (figure_varies_) {
    frame.animate(then_, to_seconds(time));
  }
  EmitterSource source = source_of(then_, anchor, frame.ground, local_origin);
  if (then_.inherit != 0.0F) {
    source.carried = then_.inherit * anchor_velocity(time);
  }
  return source;
}

}  // namespace cantrip
