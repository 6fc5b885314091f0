#pragma once

#include <deque>
#include <vector>

#include "action/handles.hpp"

namespace cantrip {

/// Things that are named by handles. Each stays where it is until it is released.
template <typename Thing>
class HandlePool {
 public:
  /// Its `self` is its handle.
  Thing& add() {
    if (free_.empty()) {
      free_.push_back({static_cast<std::uint32_t>(things_.size()), 1});
      things_.emplace_back();
    }
    Thing& thing = things_[free_.back().index];
    thing.self = free_.back();
    free_.pop_back();
    ++size_;
    return thing;
  }

  void release(Thing& thing) {
    // A place whose generations have run out is not used again.
    if (const Handle<Thing> next{thing.self.index, thing.self.generation + 1}) {
      free_.push_back(next);
    }
    thing = Thing{};
    --size_;
  }

  /// Null if the handle is stale.
  Thing* find(Handle<Thing> handle) {
    const bool is_current =
        handle && handle.index < things_.size() && things_[handle.index].self == handle;
    return is_current ? &things_[handle.index] : nullptr;
  }

  /// The handle must be current.
  Thing& operator[](Handle<Thing> handle) { return things_[handle.index]; }

  std::size_t size() const { return size_; }

  /// The visitor may release things, and must add none.
  template <typename Visit>
  void for_each(Visit visit) {
    for (Thing& thing : things_) {
      if (thing.self) {
        visit(thing);
      }
    }
  }

 private:
  std::deque<Thing> things_;
  std::vector<Handle<Thing>> free_;
  std::size_t size_ = 0;
};

}  // namespace cantrip
