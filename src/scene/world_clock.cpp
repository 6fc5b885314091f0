#include "scene/world_clock.hpp"

#include <algorithm>

#include "schema/value.hpp"

namespace cantrip {
namespace {

/// The world's clock stops here, so that an endless effect's end still fits in a Ticks.
constexpr double last_world_tick = 4.0 * max_seconds * ticks_per_second;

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
}

Moment WorldClock::at(Ticks time) const {
  const auto after = std::ranges::upper_bound(stretches_, time, {}, &Stretch::time);
  return {time, after == stretches_.begin() ? time : std::prev(after)->world_at(time)};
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
