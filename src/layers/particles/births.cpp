#include "layers/particles/births.hpp"

#include <utility>

#include "schema/value.hpp"

namespace cantrip {
namespace {

/// More births than any emitter has in `max_seconds`.
constexpr std::int64_t endless_births = std::int64_t{1} << 60U;

/// The sum of floor((step i + start) / modulus) for i from 0 to count - 1, modulo 2^64. It counts
/// the lattice points under a line, swapping the axes as Euclid's algorithm does.
std::uint64_t floor_sum(std::uint64_t count, std::uint64_t modulus, std::uint64_t step,
                        std::uint64_t start) {
  std::uint64_t sum = 0;
  while (count > 0) {
    sum += count * (count - 1) / 2 * (step / modulus) + count * (start / modulus);
    step %= modulus;
    const std::uint64_t top = step * count + start % modulus;
    count = top / modulus;
    start = top % modulus;
    std::swap(modulus, step);
  }
  return sum;
}

/// How many of `count` fates in a row are below a limit that rises by `slope` with each.
std::uint64_t count_below(std::uint64_t count, uint fate, uint limit, uint slope) {
  if (limit == fate_range) {
    return count;
  }
  // x mod M < limit exactly when floor(x / M) - floor((x - limit) / M) is 1. Both lines are raised
  // by M (i + 1) to keep them positive.
  const std::uint64_t step = std::uint64_t{fate_range} + fate_step;
  const std::uint64_t start = std::uint64_t{fate_range} + fate;
  return floor_sum(count, fate_range, step, start) -
         floor_sum(count, fate_range, step - slope, start - limit);
}

}  // namespace

Ticks span_ticks(float seconds) {
  return to_ticks(as_written(seconds));
}

Births::Births(double interval, std::int64_t limit, Ticks end)
    : interval_(interval), total_(limit) {
  total_ = before(std::min(end, to_ticks(2.0 * max_seconds)));
}

Births Births::stream(float rate, Ticks end) {
  if (rate <= 0.0F) {
    return {0.0, 0, end};
  }
  const double interval = std::min(1.0 / as_written(rate), 2.0 * max_seconds);
  return {interval * static_cast<double>(ticks_per_second), endless_births, end};
}

Births Births::burst(std::int64_t count, Ticks stagger, Ticks end) {
  return {static_cast<double>(stagger) / static_cast<double>(std::max<std::int64_t>(count, 1)),
          count, end};
}

Ticks Births::time_of(std::int64_t index) const {
  return std::llround(static_cast<double>(index) * interval_);
}

std::int64_t Births::before(Ticks time) const {
  if (time <= 0 || interval_ == 0.0) {
    return time <= 0 ? 0 : total_;
  }
  // time_of(i) < time exactly when i intervals, before rounding, fall half a tick short of it.
  const double count = std::ceil((static_cast<double>(time) - 0.5) / interval_);
  return count < static_cast<double>(total_) ? static_cast<std::int64_t>(count) : total_;
}

std::int64_t Births::most_within(Ticks span) const {
  if (interval_ == 0.0) {
    return total_;
  }
  // The quotient's own rounding must not turn an exact 1,000 into 1,001.
  const double count = std::ceil(static_cast<double>(span) / interval_ * (1.0 - 1e-14));
  return count < static_cast<double>(total_) ? static_cast<std::int64_t>(count) : total_;
}

BirthWindow::BirthWindow(const Births& schedule, Ticks time, Ticks longest_life)
    : births(schedule), now(time) {
  const std::int64_t born = births.before(now);
  // The second term makes the bound hold whatever rounding does to the first.
  first = std::max(births.before(now - longest_life), born - births.most_within(longest_life));
  dropped = std::max<std::int64_t>(born - first - max_slots, 0);
  first += dropped;
  slots = static_cast<uint>(born - first);
}

uint BirthWindow::slot_at(Ticks time) const {
  return static_cast<uint>(std::clamp<std::int64_t>(births.before(time) - first, 0, slots));
}

Cohort BirthWindow::cohort(uint begin, uint end, float share, Lives lives) const {
  const Ticks shortest = lives.shortest;
  const Ticks longest = lives.longest;
  Cohort result = young_cohort(share, lives);
  result.first = begin;
  result.dying = std::clamp(slot_at(now - longest), begin, end);
  result.young = std::clamp(slot_at(now - shortest), begin, end);
  if (result.dying == result.young) {
    return result;
  }

  // The share that survives falls in a straight line with age, from the shortest life to the
  // longest.
  const auto limit_at = [&](uint slot) {
    const auto time_left = static_cast<double>(longest - (now - birth_of(slot)));
    const double survivors = time_left / static_cast<double>(longest - shortest);
    return static_cast<uint>(std::clamp(survivors, 0.0, 1.0) * result.born_below);
  };
  const uint last = result.young - 1;
  result.dying_limit = limit_at(result.dying);
  result.dying_slope = (limit_at(last) - result.dying_limit) / std::max(last - result.dying, 1U);
  return result;
}

Cohort young_cohort(float share, Lives lives) {
  return {.born_below = static_cast<uint>(static_cast<double>(saturate(share)) * fate_range),
          .shortest_life = static_cast<float>(to_seconds(lives.shortest)),
          .longest_life = static_cast<float>(to_seconds(lives.longest))};
}

std::uint64_t count_alive(const Cohort& cohort, uint end, uint first_fate, uint limit) {
  // Among the dying, the cohort's own limit rises. From the slot `capped` on, this one is lower.
  limit = std::min(limit, cohort.born_below);
  uint capped = cohort.dying;
  if (cohort.dying_limit < limit) {
    const uint slots = cohort.young - cohort.dying;
    const uint room = limit - cohort.dying_limit;
    capped += cohort.dying_slope > 0 ? std::min(room / cohort.dying_slope + 1, slots) : slots;
  }
  return count_below(capped - cohort.dying, fate_of(first_fate, cohort.dying), cohort.dying_limit,
                     cohort.dying_slope) +
         count_below(end - capped, fate_of(first_fate, capped), limit, 0);
}

}  // namespace cantrip
