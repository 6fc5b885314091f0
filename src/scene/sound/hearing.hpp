#pragma once

#include <functional>
#include <optional>

#include "audio/mixer.hpp"
#include "core/files.hpp"
#include "scene/sound/ringing.hpp"

namespace cantrip {

class Scene;

/// What a soundtrack carries from one block to the next. It points into no scene.
struct SoundMemory {
  std::vector<std::optional<audio::Voice>> beds;
  std::vector<Ringing> ringing;
};

/// Makes a scene's samples, a block at a time.
class Hearing {
 public:
  /// The block with that number, in which the scene goes from one time to a later one. It seeks.
  void hear(Scene& scene, Ticks after, Ticks until, std::int64_t number, audio::SoundBlock& out);

  /// The same with no samples, which is far cheaper.
  void pass(Scene& scene, Ticks after, Ticks until);

 private:
  SoundMemory memory_;
  std::vector<audio::Voice> voices_;
  audio::Mixer mixer_;
};

/// Reads a scene's sound in order, from any sample on. The samples depend neither on where it
/// started, nor on how many are read at once, nor on what else is asked of the scene meanwhile.
class SoundTape {
 public:
  /// It first goes through as much of the past as can still be heard.
  SoundTape(Scene& scene, std::int64_t first_sample);

  void read(std::span<audio::Stereo> out);

 private:
  void make_block();

  Scene& scene_;
  Hearing hearing_;
  audio::SoundBlock block_{};
  std::int64_t next_block_ = 0;
  std::size_t used_ = 0;  ///< Of the block's samples.
};

/// The number of the first sample that is not before a time.
std::int64_t sample_at(Ticks time);

/// Writes the samples from one number up to another. `on_second` follows each second of them.
void write_wav(Scene& scene, std::int64_t first, std::int64_t end, const Path& path,
               const std::function<void()>& on_second);

}  // namespace cantrip
