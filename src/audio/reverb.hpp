// A feedback delay network, after Jot and Chaigne, "Digital delay networks for designing artificial
// reverberators" (1991), behind Schroeder's allpass diffusers.
#pragma once

#include <vector>

#include "audio/voice.hpp"

namespace cantrip::audio {

/// The echo of a wide place out of doors. It costs nothing while it is silent.
class Reverb {
 public:
  /// The time in which its low notes fall by 60 dB.
  static constexpr float decay_seconds = 1.5F;

  Reverb();

  /// Adds to `mix` what becomes of `send`.
  void run(const SoundBlock& send, SoundBlock& mix);

 private:
  struct DelayLine {
    std::vector<float> samples;
    std::size_t place = 0;
    float feedback = 0.0F;
    float damped = 0.0F;

    float oldest() const { return samples[place]; }
    void push(float sample);
  };

  float diffuse(float sample);
  void clear();

  std::array<DelayLine, 4> diffusers_;
  std::array<DelayLine, 8> lines_;
  int blocks_left_ = 0;  ///< Until it has died away.
};

}  // namespace cantrip::audio
