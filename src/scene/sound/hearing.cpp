#include "scene/sound/hearing.hpp"

#include "audio/wav_file.hpp"
#include "scene/scene.hpp"
#include "scene/sound/soundtrack.hpp"

namespace cantrip {

void Hearing::pass(Scene& scene, Ticks after, Ticks until) {
  voices_.clear();
  scene.soundtrack().gather(after, until, memory_, voices_);
}

void Hearing::hear(Scene& scene, Ticks after, Ticks until, std::int64_t number,
                   audio::SoundBlock& out) {
  pass(scene, after, until);
  mixer_.mix(voices_, scene.soundtrack().volume(), number, out);
}

SoundTape::SoundTape(Scene& scene, std::int64_t first_sample) : scene_(scene) {
  const std::int64_t wanted = first_sample / audio::block_samples;
  const std::int64_t first_mixed =
      wanted - std::int64_t{audio::Mixer::memory_seconds} * history_rate;
  const std::int64_t remembered = std::llround(scene.soundtrack().memory_seconds() * history_rate);
  next_block_ = std::max<std::int64_t>(first_mixed - remembered, 0);
  for (; next_block_ < first_mixed; ++next_block_) {
    const Ticks after = next_block_ * audio::ticks_per_block;
    hearing_.pass(scene, after, after + audio::ticks_per_block);
  }
  while (next_block_ <= wanted) {
    make_block();
  }
  used_ = first_sample % audio::block_samples;
}

void SoundTape::make_block() {
  const Ticks after = next_block_ * audio::ticks_per_block;
  hearing_.hear(scene_, after, after + audio::ticks_per_block, next_block_++, block_);
  used_ = 0;
}

void SoundTape::read(std::span<audio::Stereo> out) {
  for (audio::Stereo& sample : out) {
    if (used_ == block_.size()) {
      make_block();
    }
    sample = block_[used_++];
  }
}

std::int64_t sample_at(Ticks time) {
  return (time + audio::ticks_per_sample - 1) / audio::ticks_per_sample;
}

void write_wav(Scene& scene, std::int64_t first, std::int64_t end, const Path& path,
               const std::function<void()>& on_second) {
  audio::WavWriter file(path, end - first);
  SoundTape tape(scene, first);
  std::vector<audio::Stereo> samples;
  for (std::int64_t next = first; next < end; next += audio::sample_rate) {
    samples.resize(std::min<std::int64_t>(end - next, audio::sample_rate));
    tape.read(samples);
    file.add(samples);
    on_second();
  }
  file.finish();
}

}  // namespace cantrip
