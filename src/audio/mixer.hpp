#pragma once

#include <span>
#include <vector>

#include "audio/reverb.hpp"
#include "audio/voice_player.hpp"

namespace cantrip::audio {

/// Turns lists of voices into samples. Once it has grown, it allocates nothing.
///
/// Its memory is short: two mixers that have been given the same blocks for `memory_seconds` give
/// the same samples, to within rounding, whatever either had before.
class Mixer {
 public:
  static constexpr int memory_seconds = 5;

  /// Of more than this, the quietest are left out.
  static constexpr std::size_t most_voices = 96;

  /// Below the knee the limiter changes nothing, and no sample passes the ceiling.
  static constexpr float knee = 0.8F;
  static constexpr float ceiling = 0.98F;

  /// Makes the block with that number. A voice that is new, or no longer listed, is faded.
  void mix(std::span<const Voice> voices, float volume, std::int64_t number, SoundBlock& out);

 private:
  void choose(std::span<const Voice> voices);
  void limit(float volume, SoundBlock& block);

  std::vector<const Voice*> chosen_;
  std::vector<VoicePlayer> players_;
  std::vector<bool> has_played_;
  Reverb reverb_;
  float volume_ = -1.0F;  ///< Of the last block, if there was one.
  float peak_ = 0.0F;
};

}  // namespace cantrip::audio
