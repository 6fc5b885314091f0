#include "action/rig/place_log.hpp"

namespace cantrip {
namespace {

/// Over a minute of them, however often it is moved.
constexpr std::ptrdiff_t most_logged_places = 16'000;

}  // namespace

Placement between(const Placement& from, const Placement& to, double share) {
  const bool turns = from.rotation != to.rotation;
  return {from.position + (to.position - from.position) * share,
          turns ? glm::normalize(glm::slerp(from.rotation, to.rotation, static_cast<float>(share)))
                : from.rotation};
}

Placement PlaceLog::at(Ticks time) const {
  if (time >= keys_.back().time) {
    return keys_.back().place;
  }
  const auto after = std::ranges::upper_bound(keys_, time, {}, &Key::time);
  if (after == keys_.begin()) {
    return after->place;
  }
  const Key& before = *std::prev(after);
  return between(
      before.place, after->place,
      static_cast<double>(time - before.time) / static_cast<double>(after->time - before.time));
}

void PlaceLog::move(Ticks from, Ticks to, const Placement& place) {
  constexpr Ticks grid_step = ticks_per_second / history_rate;

  // A jump is a move that takes one tick.
  from = std::min(from, to - 1);
  if (!empty() && keys_.back().time != from) {
    const Placement leaving = at(from);
    while (!empty() && keys_.back().time >= from) {
      keys_.pop_back();
    }
    keys_.push_back({from, leaving});
  } else if (keys_.size() > 1) {
    // Places that come faster than the grid of history are thinned to it, but for jumps.
    const Ticks earlier = keys_[keys_.size() - 2].time;
    if (to - earlier < grid_step && from - earlier > 1 && to - from > 1) {
      keys_.pop_back();
    }
  }
  keys_.push_back({to, place});
}

void PlaceLog::shift(dvec3 by) {
  for (Key& key : keys_) {
    key.place.position += by;
  }
}

void PlaceLog::make_room(Ticks oldest_needed) {
  if (empty() || !is_full()) {
    return;
  }
  const auto later = std::ranges::upper_bound(keys_, oldest_needed, {}, &Key::time);
  const auto kept = std::min({keys_.end() - later + 1, std::ssize(keys_), most_logged_places});
  keys_.erase(keys_.begin(), keys_.end() - kept);
  // With as much room again, it is seldom full, and so the copying costs little.
  if (2 * keys_.size() + 2 > keys_.capacity()) {
    keys_.reserve(std::max<std::size_t>(2 * keys_.capacity(), 16));
  }
}

}  // namespace cantrip
