#pragma once

#include <array>
#include <memory>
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
      if (places_ == blocks_.size() * block_size) {
        blocks_.push_back(std::make_unique<Block>());
      }
      free_.push_back({places_++, 1});
    }
    Thing& thing = (*this)[free_.back()];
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
    Thing* thing = handle ? in_place(handle.index) : nullptr;
    return thing != nullptr && thing->self == handle ? thing : nullptr;
  }

  /// The handle must be current.
  Thing& operator[](Handle<Thing> handle) {
    return (*blocks_[handle.index / block_size])[handle.index % block_size];
  }

  /// Null after the last place. One that is free holds a thing as it is by default.
  Thing* in_place(std::uint32_t index) { return index < places_ ? &(*this)[{index}] : nullptr; }

  std::size_t size() const { return size_; }

  /// In the order of their places. The visitor may release things, and must add none.
  template <typename Visit>
  void for_each(Visit visit) {
    for (std::uint32_t index = 0; index < places_; ++index) {
      if (Thing& thing = (*this)[{index}]; thing.self) {
        visit(thing);
      }
    }
  }

 private:
  static constexpr std::uint32_t block_size = 32;
  using Block = std::array<Thing, block_size>;

  std::vector<std::unique_ptr<Block>> blocks_;
  std::vector<Handle<Thing>> free_;
  std::uint32_t places_ = 0;
  std::size_t size_ = 0;
};

}  // namespace cantrip
