#include "flash/tally.hpp"

#include <algorithm>

namespace cantrip {
namespace {

/// Frames that are a second apart stay so, however their times were rounded.
constexpr double time_slack = 1e-6;

}  // namespace

void TransitionTally::advance(double time, const SparsePlane& changed) {
  for (; !frames_.empty() && time - frames_.front().time > 1.0 - time_slack; frames_.pop_front()) {
    for (auto [index, borrow] : frames_.front().changed) {
      for (std::size_t digit = 0; borrow != 0; ++digit) {
        borrow &= digits_[digit].words[index] ^= borrow;
      }
    }
  }
  for (auto [index, carry] : changed) {
    for (std::size_t digit = 0; carry != 0; ++digit) {
      if (digit == digits_.size()) {
        digits_.emplace_back(size_);
      }
      carry &= ~(digits_[digit].words[index] ^= carry);
    }
  }
  if (!changed.empty()) {
    frames_.push_back({time, changed});
  }
}

bool TransitionTally::changed_since(double time, BitPlane& out) const {
  const auto first = std::ranges::lower_bound(frames_, time - time_slack, {}, &Entry::time);
  if (first == frames_.end()) {
    return false;
  }
  std::ranges::fill(out.words, 0);
  for (auto entry = first; entry != frames_.end(); ++entry) {
    for (const auto [index, bits] : entry->changed) {
      out.words[index] |= bits;
    }
  }
  return true;
}

std::size_t TransitionTally::at_least(uint count, const BitPlane& among, BitPlane& out) const {
  if (count >> digits_.size() != 0) {
    std::ranges::fill(out.words, 0);
    return 0;
  }
  std::size_t found = 0;
  for (std::size_t index = 0; index < among.words.size(); ++index) {
    BitPlane::Word enough = among.words[index];
    if (enough != 0) {
      // After each digit, this holds the comparison of the digits so far.
      for (std::size_t digit = 0; digit < digits_.size(); ++digit) {
        const BitPlane::Word bits = digits_[digit].words[index];
        enough = (count >> digit & 1U) != 0 ? enough & bits : enough | bits;
      }
      enough &= among.words[index];
      found += std::popcount(enough);
    }
    out.words[index] = enough;
  }
  return found;
}

double TransitionTally::first_change_of(const BitPlane& pixels) const {
  const auto is_shared = [&](SparseWord word) {
    return (pixels.words[word.index] & word.bits) != 0;
  };
  const auto holds_one = [&](const Entry& entry) {
    return std::ranges::any_of(entry.changed, is_shared);
  };
  return std::ranges::find_if(frames_, holds_one)->time;
}

}  // namespace cantrip
