#pragma once

#include <cstdint>
#include <vector>

#include "core/dice.hpp"
#include "core/time.hpp"

namespace cantrip {

/// All that an answer about a figure at one time depends on.
struct MemoKey {
  Ticks world = 0;
  Ticks asked_at = 0;  ///< Constant for the past, which nothing that is yet to come can change.
  std::uint64_t revision = 0;  ///< Never 0, which marks an empty slot.

  bool operator==(const MemoKey&) const = default;
};

/// Remembers answers by time, since an emitter asks for the same past moments in every frame.
/// Moments on the grid of `history_rate` take neighbouring slots, and so do not push each other
/// out.
template <typename Answer, std::size_t Slots>
class Memo {
 public:
  /// Unless the answer is remembered, calls `work_out(answer)` to overwrite an old one.
  template <typename WorkOut>
  const Answer& get(const MemoKey& key, WorkOut work_out) {
    constexpr Ticks step = ticks_per_second / history_rate;
    const auto place = static_cast<std::uint64_t>(key.world / step) +
                       hash(static_cast<uint>(key.world % step), static_cast<uint>(key.revision));
    Slot& slot = slots_[place % Slots];
    if (slot.key != key) {
      work_out(slot.answer);
      slot.key = key;
    }
    return slot.answer;
  }

 private:
  struct Slot {
    MemoKey key;
    Answer answer{};
  };

  std::vector<Slot> slots_ = std::vector<Slot>(Slots);
};

}  // namespace cantrip
