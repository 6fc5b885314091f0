#include "scene/sound/live_sound.hpp"

namespace cantrip {

std::span<const audio::Stereo> LiveSound::advance(Scene& scene, Ticks time, double speed) {
  samples_.clear();
  const Ticks step = to_ticks(audio::block_seconds * speed);
  const Ticks longest_step = to_ticks(longest_step_seconds * speed);
  if (!heard_until_ || time < *heard_until_ || time - *heard_until_ > longest_step) {
    // What was done at this very moment has yet to be heard.
    heard_until_ = std::max<Ticks>(time - 1, 0);
  }
  audio::SoundBlock block;
  for (Ticks& heard = *heard_until_; step > 0 && heard + step < time; heard += step) {
    hearing_.hear(scene, heard, heard + step, next_block_++, block);
    samples_.insert(samples_.end(), block.begin(), block.end());
  }
  return samples_;
}

}  // namespace cantrip
