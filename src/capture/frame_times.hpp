#pragma once

#include <vector>

#include "core/math.hpp"
#include "core/time.hpp"

namespace cantrip {

/// The most frames that one command renders: over nine hours at 30 a second.
inline constexpr uint max_frames = 1'000'000;

struct TimedFrame {
  uint number = 0;  ///< Its place in the whole sequence, from 0.
  Ticks time = 0;

  bool operator==(const TimedFrame&) const = default;
};

/// Frames at from + k / fps, up to but not including `to`. Each time is worked out from k, so no
/// error builds up. More than `max_frames` is bad input.
std::vector<TimedFrame> frames_at_rate(Ticks from, Ticks to, double fps);

/// `count` frames that divide the span evenly, the first at `from`.
std::vector<TimedFrame> frames_across(Ticks from, Ticks to, uint count);

/// At most `count` of the frames, evenly chosen.
std::vector<TimedFrame> thin_frames(const std::vector<TimedFrame>& frames, uint count);

/// One of several processes that share a sequence.
struct Shard {
  uint index = 0;
  uint count = 1;
};

/// Every `shard.count`th frame, so that each shard gets its share of the busy ones.
std::vector<TimedFrame> frames_of_shard(std::vector<TimedFrame> frames, Shard shard);

}  // namespace cantrip
