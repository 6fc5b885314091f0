#include "action/scheduler/world_clock.hpp"

#include <algorithm>

#include "schema/value.hpp"

namespace cantrip {
namespace {

/// The world's clock stops here, so that an endless effect's end still fits in a Ticks.
constexpr double last_world_tick = 4.0 * max_seconds * ticks_per_second;

/// No viewer's clock gets this far.
constexpr double unreached_tick = 6.0 * max_seconds * ticks_per_second;

}  // namespace

Ticks WorldClock::Stretch::world_at(Ticks later) const {
  if (rate == 1.0) {
    return world + (later - time);  // Exact, however late it is.
  }
  const double room = std::max(last_world_tick - static_cast<double>(world), 0.0);
  return world + std::llround(std::min(static_cast<double>(later - time) * rate, room));
}

void WorldClock::set_rate(Ticks time, float rate) {
  auto stretch = std::ranges::lower_bound(stretches_, time, {}, &Stretch::time);
  if (stretch == stretches_.end() || stretch->time != time) {
    stretch = stretches_.insert(stretch, {.time = time, .world = at(time).world});
  }
  stretch->rate = as_written(rate);
  for (auto next = stretch + 1; next != stretches_.end(); ++next) {
    next->world = std::prev(next)->world_at(next->time);
  }
  latest_ = stretches_.back();
}

Moment WorldClock::at(Ticks time) const {
  if (time >= latest_.time) {
    return {time, latest_.world_at(time)};
  }
  const auto after = std::ranges::upper_bound(stretches_, time, {}, &Stretch::time);
  return {time, after == stretches_.begin() ? after->world - (after->time - time)
                                            : std::prev(after)->world_at(time)};
}

Ticks WorldClock::first_time_at(Ticks world) const {
  if (world == never) {
    return never;
  }
  const auto after = std::ranges::lower_bound(stretches_, world, {}, &Stretch::world);
  if (after == stretches_.begin()) {
    return after->time - (after->world - world);
  }
  const Stretch& stretch = *std::prev(after);
  const double wait = (static_cast<double>(world - stretch.world) - 0.5) / stretch.rate;
  const bool has_stopped = stretch.rate != 1.0 && static_cast<double>(world) > last_world_tick;
  if (has_stopped || static_cast<double>(stretch.time) + wait > unreached_tick) {
    return never;
  }
  if (stretch.rate == 1.0) {
    return stretch.time + (world - stretch.world);
  }
  // The guess is off only by the rounding of a double.
  const auto guess = stretch.time + static_cast<Ticks>(wait);
  const auto doubt = 2 + static_cast<Ticks>(wait * 1e-15);
  return time_of(world, guess - doubt, guess + doubt);
}

void WorldClock::forget_before(Ticks time) {
  constexpr std::size_t most_stretches = 16'384;

  std::size_t first = stretches_.size() > most_stretches ? most_stretches / 4 : 0;
  while (first + 1 < stretches_.size() && stretches_[first + 1].time <= time) {
    ++first;
  }
  stretches_.erase(stretches_.begin(), stretches_.begin() + static_cast<std::ptrdiff_t>(first));
}

void WorldClock::forget_after(Ticks time) {
  const auto later = std::ranges::upper_bound(stretches_, time, {}, &Stretch::time);
  if (later == stretches_.begin()) {
    stretches_.assign(1, {time, at(time).world});
  } else {
    stretches_.erase(later, stretches_.end());
  }
  latest_ = stretches_.back();
}

Ticks WorldClock::time_of(Ticks world, Ticks earliest, Ticks latest) const {
  while (earliest < latest) {
    const Ticks middle = earliest + (latest - earliest) / 2;
    if (at(middle).world < world) {
      earliest = middle + 1;
    } else {
      latest = middle;
    }
  }
  return earliest;
}

}  // namespace cantrip
