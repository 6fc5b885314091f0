#include "layers/particles/particles.hpp"

#include "layers/particles/births.hpp"
#include "layers/particles/records.hpp"

namespace cantrip {
namespace {

/// Lives of more steps than this are sampled on every second step, or every third, and so on.
constexpr Ticks most_history_steps = 1024;

Births burst_of(const Particles& layer, Ticks duration) {
  // A burst fires even in a layer that lasts no time.
  return Births::burst(layer.count, span_ticks(layer.stagger), std::max<Ticks>(duration, 1));
}

Ticks history_step(Ticks longest_life) {
  constexpr Ticks step = ticks_per_second / history_rate;
  return step * (longest_life / (step * most_history_steps) + 1);
}

/// Writes the records of a layer's stream, or of its burst.
class EmitterWriter {
 public:
  /// `peak_rate` is the rate that `births` has and the layer's own thins, or 0 if none is thinned.
  EmitterWriter(const Particles& layer, const LayerFrame& frame, const Births& births,
                float peak_rate, DrawList& out)
      : layer_(layer),
        frame_(frame),
        out_(out),
        peak_rate_(peak_rate),
        lives_(layer.life),
        life_varies_(frame.varies(&Particles::life)),
        cohorts_differ_(life_varies_ || (peak_rate > 0.0F && frame.varies(&Particles::rate))),
        longest_life_(life_varies_ ? span_ticks(frame.peak(&Particles::life)) : lives_.longest),
        window_(births, frame.age_ticks, longest_life_) {}

  void write(Dice dice) {
    if (window_.slots == 0) {
      return;
    }
    const auto first_index = static_cast<uint>(window_.first);
    emitter_ = emitter_of(layer_, frame_.layer_dice(), frame_.age, frame_.scale);
    emitter_.slots = window_.slots;
    emitter_.first_brood = static_cast<uint>(out_.all<Brood>().size());
    emitter_.seed = dice.key;
    emitter_.first_index = first_index;
    emitter_.first_fate = fate_of(dice.key, first_index);
    emitter_.youngest_age =
        static_cast<float>(to_seconds(window_.now - window_.birth_of(window_.slots - 1)));
    emitter_.interval = static_cast<float>(window_.births.interval_seconds());

    // With a steady rate and life, every brood is a part of this one cohort.
    const Cohort whole = window_.cohort(0, window_.slots, 1.0F, lives_);
    if (!cohorts_differ_) {
      count(whole, window_.slots);
    }
    figure_varies_ = figure_varies();
    source_varies_ = figure_varies_ || frame_.anchor_varies();
    if (cohorts_differ_ || source_varies_) {
      write_history(whole);
    } else {
      const uint source = out_.add(source_of(layer_, frame_.anchor, frame_.ground, out_));
      out_.add(Brood{whole, source, source});
    }
    emitter_.brood_count = static_cast<uint>(out_.all<Brood>().size()) - emitter_.first_brood;
    out_.add(emitter_);
    out_.counts.dropped += window_.dropped;
  }

 private:
  /// Whether anything that an EmitterSource holds changes with age, other than the anchor.
  bool figure_varies() const {
    const auto any_varies = [&](auto... members) { return (frame_.varies(members) || ...); };
    using T = Particles;
    return any_varies(&T::radius, &T::inner_radius, &T::thickness, &T::length, &T::height, &T::axis,
                      &T::arc, &T::arc_start, &T::tangent, &T::speed, &T::direction, &T::spread,
                      &T::outward, &T::size, &T::size_bias);
  }

  /// One brood for each step of the grid that has a birth in it, or one for a run of steps in which
  /// nothing changed, as when a caster stands still.
  void write_history(const Cohort& whole) {
    const Ticks step = history_step(longest_life_);
    Particles then = layer_;
    std::optional<uint> still_source;  // That of the last brood, if it did not move.
    for (uint begin = 0; begin < window_.slots;) {
      const Ticks birth = window_.birth_of(begin);
      const Ticks from = birth / step * step;
      const Ticks to = std::min(from + step, window_.now);
      const uint end = std::max(window_.slot_at(from + step), begin + 1);

      Brood brood{whole};
      brood.cohort.first = begin;
      brood.from_source = source_at(from, then);
      brood.to_source = source_at(to, then);
      const bool is_still = brood.from_source == brood.to_source;
      if (!is_still) {
        const double span = to_seconds(std::max<Ticks>(to - from, 1));
        brood.blend = static_cast<float>(to_seconds(birth - from) / span);
        brood.blend_step = static_cast<float>(window_.births.interval_seconds() / span);
      }
      if (cohorts_differ_) {
        brood.cohort = cohort_at(from + step / 2, begin, end, then);
        count(brood.cohort, end);
      }
      if (cohorts_differ_ || !is_still || still_source != brood.from_source) {
        out_.add(brood);
      }
      still_source = is_still ? std::optional(brood.from_source) : std::nullopt;
      begin = end;
    }
  }

  /// Neighbouring broods share the sample between them, and any that is the same as the last.
  uint source_at(Ticks time, Particles& then) {
    const bool is_first = sampled_time_ < 0;
    if (!is_first && (time == sampled_time_ || !source_varies_)) {
      return sampled_source_;
    }
    const double age = to_seconds(time);
    const Placement anchor = frame_.anchor_at(age);
    if (figure_varies_) {
      frame_.animate(then, age);
    }
    if (is_first || figure_varies_ || anchor.position != sampled_anchor_.position ||
        anchor.rotation != sampled_anchor_.rotation) {
      sampled_source_ = out_.add(source_of(then, anchor, frame_.ground, out_));
    }
    sampled_time_ = time;
    sampled_anchor_ = anchor;
    return sampled_source_;
  }

  Cohort cohort_at(Ticks time, uint begin, uint end, Particles& then) const {
    const double age = std::min(to_seconds(time), frame_.duration);
    frame_.animate(then, &Particles::rate, age);
    frame_.animate(then, &Particles::life, age);
    const float share = peak_rate_ > 0.0F ? then.rate / peak_rate_ : 1.0F;
    return window_.cohort(begin, end, share, life_varies_ ? Lives(then.life) : lives_);
  }

  void count(const Cohort& cohort, uint end) {
    out_.counts.particles += count_alive(cohort, end, emitter_.first_fate);
  }

  const Particles& layer_;
  const LayerFrame& frame_;
  DrawList& out_;
  float peak_rate_;
  Lives lives_;
  bool life_varies_;
  bool cohorts_differ_;
  Ticks longest_life_;
  BirthWindow window_;
  ParticleEmitter emitter_{};
  bool figure_varies_ = false;
  bool source_varies_ = false;
  Ticks sampled_time_ = -1;
  Placement sampled_anchor_;
  uint sampled_source_ = 0;
};

}  // namespace

Freedom freedom(const Particles& /*layer*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

double tail(const Particles& peaks) {
  return peaks.life.max;
}

Cost cost(const Particles& peaks, double duration) {
  const Ticks end = to_ticks(duration);
  const Ticks life = span_ticks(peaks.life.max);
  const std::int64_t most =
      Births::stream(peaks.rate, end).most_within(life) + burst_of(peaks, end).most_within(life);
  return {.particles = static_cast<std::uint64_t>(most)};
}

void draw(const Particles& layer, const LayerFrame& frame, DrawList& out) {
  const float peak_rate =
      frame.varies(&Particles::rate) ? frame.peak(&Particles::rate) : layer.rate;
  if (peak_rate > 0.0F) {
    const Births stream = Births::stream(peak_rate, frame.duration_ticks);
    EmitterWriter(layer, frame, stream, peak_rate, out).write(frame.dice(0));
  }
  if (layer.count > 0) {
    const Births burst = burst_of(layer, frame.duration_ticks);
    EmitterWriter(layer, frame, burst, 0.0F, out).write(frame.dice(1));
  }
}

}  // namespace cantrip
