#include "action/rig/place_log.hpp"

#include <span>

namespace cantrip {
namespace {

/// Over a minute of them, however often it is moved.
constexpr std::size_t most_logged_places = 16'000;

}  // namespace

Placement between(const Placement& from, const Placement& to, double share) {
  const bool turns = from.rotation != to.rotation;
  return {from.position + (to.position - from.position) * share,
          turns ? glm::normalize(glm::slerp(from.rotation, to.rotation, static_cast<float>(share)))
                : from.rotation};
}

std::size_t PlaceLog::count_until(Ticks time) const {
  const bool is_recent = recent_count_ > 0 && recent_.front().time <= time;
  const std::span<const Key> keys =
      is_recent ? std::span(recent_.data(), recent_count_) : std::span(older_);
  const auto count = std::ranges::upper_bound(keys, time, {}, &Key::time) - keys.begin();
  return static_cast<std::size_t>(count) + (is_recent ? older_.size() : 0);
}

void PlaceLog::push(const Key& next) {
  if (recent_count_ == recent_.size()) {
    older_.insert(older_.end(), recent_.begin(), recent_.end() - 1);
    recent_.front() = recent_.back();
    recent_count_ = 1;
  }
  recent_[recent_count_++] = next;
}

void PlaceLog::pop() {
  if (recent_count_ > 0) {
    --recent_count_;
  } else {
    older_.pop_back();
  }
}

Placement PlaceLog::at(Ticks time) const {
  if (time >= last().time) {
    return last().place;
  }
  const std::size_t count = count_until(time);
  const Key& after = key(count);
  if (count == 0) {
    return after.place;
  }
  const Key& before = key(count - 1);
  return between(
      before.place, after.place,
      static_cast<double>(time - before.time) / static_cast<double>(after.time - before.time));
}

void PlaceLog::move(Ticks from, Ticks to, const Placement& place) {
  constexpr Ticks grid_step = ticks_per_second / history_rate;

  // A jump is a move that takes one tick.
  from = std::min(from, to - 1);
  if (!empty() && last().time != from) {
    const Placement leaving = at(from);
    while (!empty() && last().time >= from) {
      pop();
    }
    push({from, leaving});
  } else if (size() > 1) {
    // Places that come faster than the grid of history are thinned to it, but for jumps.
    const Ticks earlier = key(size() - 2).time;
    if (to - earlier < grid_step && from - earlier > 1 && to - from > 1) {
      pop();
    }
  }
  push({to, place});
}

void PlaceLog::shift(dvec3 by) {
  for (const std::span<Key> keys : {std::span(older_), std::span(recent_.data(), recent_count_)}) {
    for (Key& held : keys) {
      held.place.position += by;
    }
  }
}

void PlaceLog::make_room(Ticks oldest_needed) {
  if (!is_full()) {
    return;
  }
  const std::size_t unneeded = std::max<std::size_t>(count_until(oldest_needed), 1) - 1;
  const std::size_t excess = std::max(size(), most_logged_places) - most_logged_places;
  const std::size_t forgotten = std::min(std::max(unneeded, excess), older_.size());
  older_.erase(older_.begin(), older_.begin() + static_cast<std::ptrdiff_t>(forgotten));
  // With as much room again, it is seldom full, and so the copying costs little.
  if (2 * older_.size() + recent_.size() > older_.capacity()) {
    older_.reserve(std::max<std::size_t>(2 * older_.capacity(), 16));
  }
}

}  // namespace cantrip
