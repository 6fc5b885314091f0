#pragma once

#include "audio/filter.hpp"
#include "audio/noise.hpp"
#include "audio/oscillator.hpp"

namespace cantrip::audio {

/// What one voice remembers from block to block: a source, its filters, and its level.
class VoicePlayer {
 public:
  explicit VoicePlayer(const Voice& voice) : last_(voice) {}

  bool can_play(const Voice& voice) const {
    return voice.id == last_.id && voice.timbre == last_.timbre;
  }

  /// Adds the block with that number to the mix, and its share to what goes to the reverb.
  void play(const Voice& voice, std::int64_t number, SoundBlock& mix, SoundBlock& send);

  /// The same for a voice that is no longer listed. False once it has died away.
  bool play_out(std::int64_t number, SoundBlock& mix, SoundBlock& send);

 private:
  void make_source(const Voice& voice, std::int64_t number, SoundBlock& block);

  Voice last_;
  float level_ = 0.0F;  ///< Of the envelope, at the end of the last block.
  int blocks_unlisted_ = 0;
  ColoredNoise noise_;
  Oscillator oscillator_;
  GrainCloud grains_;
  std::array<Biquad, most_filters> filters_;
};

}  // namespace cantrip::audio
