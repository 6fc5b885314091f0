#pragma once

#include "kits/flow/start.hpp"

namespace cantrip::flow {

/// One moment of the water, and all that it depends on. Its times are the water's own, which start
/// from 0 again at a reset.
struct Course {
  const Start* start = nullptr;
  std::span<const Stretch> stretches;  ///< In order, and at least one. They may run on past `time`.
  Ticks time = 0;

  /// The one that holds from a time on.
  std::span<const Stretch>::iterator stretch_at(Ticks at) const {
    const auto later = std::ranges::upper_bound(stretches, at, {}, &Stretch::since);
    return later == stretches.begin() ? later : std::prev(later);
  }

  /// Two courses of one start have the same water at a time if they have the same digest there.
  std::uint64_t digest_at(Ticks at) const { return at > 0 ? stretch_at(at - 1)->digest : 0; }

  /// Calls `visit(stretch, from, to)` for each part of the time between two others.
  template <typename Visit>
  void visit_between(Ticks after, Ticks until, const Visit& visit) const {
    for (auto stretch = stretch_at(after); after < until; ++stretch) {
      const auto next = std::next(stretch);
      const Ticks end = next != stretches.end() ? std::min(next->since, until) : until;
      if (end > after) {
        visit(*stretch, after, end);
      }
      after = end;
    }
  }
};

}  // namespace cantrip::flow
