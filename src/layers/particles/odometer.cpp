#include "layers/particles/odometer.hpp"

namespace cantrip {
namespace {

constexpr Ticks steps_per_lap = 240;

/// The slip is taken up over this many spacings, so none is off by more than a sixteenth.
constexpr double slip_spacings = 8.0;

}  // namespace

Odometer::Odometer(const Emission& emission, Ticks since)
    : emission_(emission),
      since_(since),
      end_(std::min(emission.frame.age_ticks, emission.frame.duration_ticks)),
      lap_length_(steps_per_lap * emission.step),
      lap_(std::max<Ticks>(std::min(since, end_) / lap_length_ - 1, 0)),
      time_(lap_ * lap_length_),
      place_(emission.anchor_at(time_).position),
      mark_(mark_of(lap_)) {}

/// Marks differ, so that an anchor too slow for one birth in a lap still has its share of them.
double Odometer::mark_of(Ticks lap) const {
  return lap > 0 ? emission_.dice_of(BirthKind::distance).roll(static_cast<uint>(lap)) : 0.0;
}

double Odometer::reading() const {
  return mark_ + spacings_ + slip_ * std::max(1.0 - spacings_ / slip_spacings, 0.0);
}

void Odometer::begin_lap() {
  const double left_off = mark_ + spacings_;
  mark_ = mark_of(++lap_);
  slip_ = std::remainder(left_off - mark_, 1.0);
  spacings_ = 0.0;
}

std::optional<BirthStride> Odometer::next() {
  const Particles& layer = emission_.layer;
  while (time_ < end_) {
    if (time_ == (lap_ + 1) * lap_length_) {
      begin_lap();
    }
    const Ticks from = time_;
    const double before = reading();
    time_ = std::min(emission_.next_step(from), end_);
    const Ticks reached = std::min(emission_.step_end(from), end_);
    const dvec3 place = emission_.anchor_at(reached).position;
    const double farthest = layer.top_speed * to_seconds(time_ - from);
    spacings_ += layer.per_metre * std::min(glm::distance(place, place_), farthest);
    place_ = reached == time_ ? place : emission_.anchor_at(time_).position;  // After a jump.

    const double after = reading();
    const double first = std::ceil(before);
    const double count = std::ceil(after) - first;
    if (count > 0.0 && time_ > since_) {
      const double interval = static_cast<double>(time_ - from) / (after - before);
      const double stagger = count > 1.0 ? count * interval : 0.0;
      return BirthStride{.lap = static_cast<uint>(lap_),
                         .first_index = static_cast<std::int64_t>(first - std::ceil(mark_ + slip_)),
                         .first_birth = std::min(
                             from + static_cast<Ticks>((first - before) * interval), time_ - 1),
                         .births = Births::burst(static_cast<std::int64_t>(count),
                                                 static_cast<Ticks>(stagger), 2 * emission_.step)};
    }
  }
  return std::nullopt;
}

std::int64_t Odometer::most_laps(Ticks span) {
  return span / (steps_per_lap * (ticks_per_second / history_rate)) + 2;
}

std::int64_t Odometer::most_births(const Particles& peaks, Ticks span) {
  if (peaks.per_metre <= 0.0F || span <= 0) {
    return 0;
  }
  // Rounding a birth to a tick may bring it into the span from just outside.
  const double metres = peaks.top_speed * to_seconds(span + 2);
  const double spacings = metres * peaks.per_metre * (1.0 + 0.5 / slip_spacings);
  return static_cast<std::int64_t>(std::ceil(spacings)) + most_laps(span);
}

}  // namespace cantrip
