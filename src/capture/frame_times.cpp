#include "capture/frame_times.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace cantrip {

std::vector<TimedFrame> frames_at_rate(Ticks from, Ticks to, double fps) {
  const double expected = to_seconds(to - from) * fps;
  if (expected > max_frames) {
    throw bad_input({.id = "capture.too-many-frames",
                     .cause = fmt::format("the range holds {:.0f} frames, and the limit is {}",
                                          expected, max_frames),
                     .remedy = "shorten it or lower the frame rate"});
  }
  std::vector<TimedFrame> frames;
  for (uint number = 0;; ++number) {
    const Ticks time = from + std::llround(static_cast<double>(number * ticks_per_second) / fps);
    if (time >= to) {
      return frames;
    }
    frames.push_back({number, time});
  }
}

std::vector<TimedFrame> frames_across(Ticks from, Ticks to, uint count) {
  const Ticks step = (to - from) / count;
  const Ticks remainder = (to - from) % count;
  std::vector<TimedFrame> frames;
  frames.reserve(count);
  for (uint number = 0; number < count; ++number) {
    frames.push_back({number, from + number * step + number * remainder / count});
  }
  return frames;
}

std::vector<TimedFrame> thin_frames(const std::vector<TimedFrame>& frames, uint count) {
  if (frames.size() <= count) {
    return frames;
  }
  std::vector<TimedFrame> chosen;
  chosen.reserve(count);
  for (std::size_t index = 0; index < count; ++index) {
    chosen.push_back(frames[index * frames.size() / count]);
  }
  return chosen;
}

std::vector<TimedFrame> frames_of_shard(std::vector<TimedFrame> frames, Shard shard) {
  std::erase_if(frames,
                [&](const TimedFrame& frame) { return frame.number % shard.count != shard.index; });
  return frames;
}

}  // namespace cantrip
