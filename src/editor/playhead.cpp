#include "editor/playhead.hpp"

#include <algorithm>

namespace cantrip {

void Playhead::seek(Ticks time) {
  exact_time_ = (std::clamp<Ticks>(time, 0, to_ticks(max_seconds)) + step / 2) / step * step;
}

Ticks Playhead::frame_after(int frames) const {
  constexpr Ticks frame = ticks_per_second / frames_a_second;
  return ((time() + frame / 2) / frame + frames) * frame;
}

bool Playhead::advance(double seconds) {
  const bool was_in_loop = loop && exact_time_ >= loop->from && exact_time_ < loop->to;
  exact_time_ += to_ticks(seconds * speed);
  if (!loop || loop->length() <= 0 || (was_in_loop && exact_time_ < loop->to)) {
    return false;
  }
  exact_time_ = loop->from + (was_in_loop ? (exact_time_ - loop->to) % loop->length() : 0);
  return true;
}

}  // namespace cantrip
