#pragma once

#include <cstdint>

#include "core/ramp.hpp"
#include "core/time.hpp"
#include "layers/particles/cohort.shared.h"

namespace cantrip {

/// A life or a stagger in ticks. It takes 0.7F to mean 0.7 s, and not the float just below that.
Ticks span_ticks(float seconds);

/// A range of lives, in ticks.
struct Lives {
  explicit Lives(Range seconds)
      : shortest(span_ticks(seconds.min)), longest(span_ticks(seconds.max)) {}

  Ticks shortest;
  Ticks longest;
};

/// When the particles of one emitter are born, in ticks from its start: birth i is at i intervals.
class Births {
 public:
  /// `rate` a second, while that is before `end`.
  static Births stream(float rate, Ticks end);

  /// `count` in all, spread over `stagger`. Those that would come at `end` or later do not.
  static Births burst(std::int64_t count, Ticks stagger, Ticks end);

  std::int64_t total() const { return total_; }
  double interval_seconds() const { return interval_ / static_cast<double>(ticks_per_second); }
  Ticks time_of(std::int64_t index) const;

  /// How many are born before this time, and so the index of the first that is not.
  std::int64_t before(Ticks time) const;

  /// The most that are born within any span of this length.
  std::int64_t most_within(Ticks span) const;

 private:
  Births(double interval, std::int64_t limit, Ticks end);

  double interval_;
  std::int64_t total_;
};

/// The births that may be alive at one time. A particle is alive while 0 < age <= life.
struct BirthWindow {
  /// No frame can draw more than this, and a float counts up to it exactly.
  static constexpr std::int64_t max_slots = std::int64_t{1} << 24U;

  BirthWindow(const Births& schedule, Ticks time, Ticks longest_life);

  /// The first slot that is born at this time or later, or `slots` if there is none.
  uint slot_at(Ticks time) const;
  Ticks birth_of(uint slot) const { return births.time_of(first + slot); }

  /// The slots from `begin` up to `end`, of which `share` are born, with these lives.
  Cohort cohort(uint begin, uint end, float share, Lives lives) const;

  Births births;
  Ticks now;
  std::int64_t first;  ///< The index of the birth in slot 0.
  uint slots;
  std::int64_t dropped;  ///< Older births, left out to stay within `max_slots`.
};

/// A cohort from slot 0, of which `share` are born, and none is old enough to have died.
Cohort young_cohort(float share, Lives lives);

/// How many slots of a cohort that stops at `end` are alive with a fate below `limit`, in O(log n)
/// time.
std::uint64_t count_alive(const Cohort& cohort, uint end, uint first_fate, uint limit = fate_range);

}  // namespace cantrip
