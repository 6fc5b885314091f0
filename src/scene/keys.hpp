#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/time.hpp"

namespace cantrip {

/// Values that each hold from their time until the next one's.
template <typename Held>
class Keys {
 public:
  /// Replaces a key that has the same time.
  void put(Ticks time, Held value) {
    const auto at = std::ranges::lower_bound(keys_, time, {}, &Key::time);
    if (at != keys_.end() && at->time == time) {
      at->value = std::move(value);
    } else {
      keys_.insert(at, {time, std::move(value)});
    }
  }

  /// Null before the first key. Valid until the next `put`.
  const Held* at(Ticks time) const {
    const auto after = std::ranges::upper_bound(keys_, time, {}, &Key::time);
    return after == keys_.begin() ? nullptr : &std::prev(after)->value;
  }

  /// The time of the first key after this one, if there is one.
  std::optional<Ticks> next_after(Ticks time) const {
    const auto after = std::ranges::upper_bound(keys_, time, {}, &Key::time);
    return after != keys_.end() ? std::optional(after->time) : std::nullopt;
  }

  /// Calls `visit(time, value)` for each key after one time, up to and including another.
  template <typename Visit>
  void visit_between(Ticks after, Ticks until, const Visit& visit) const {
    auto key = std::ranges::upper_bound(keys_, after, {}, &Key::time);
    for (; key != keys_.end() && key->time <= until; ++key) {
      visit(key->time, key->value);
    }
  }

  void append_times(std::vector<Ticks>& out) const {
    std::ranges::transform(keys_, std::back_inserter(out), &Key::time);
  }

 private:
  struct Key {
    Ticks time = 0;
    Held value;
  };

  std::vector<Key> keys_;
};

}  // namespace cantrip
