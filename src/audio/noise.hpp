// Sources made of chance. Each roll is a hash of the voice and the sample's number.
#pragma once

#include <span>

#include "audio/voice.hpp"
#include "core/dice.hpp"

namespace cantrip::audio {

/// White, pink and brown.
class ColoredNoise {
 public:
  void run(const Voice& voice, std::int64_t number, SoundBlock& block);

 private:
  std::array<Stereo, 3> poles_{};
};

/// Crackle, bubbles and chimes: short sounds at random moments, a few loud and many faint.
class GrainCloud {
 public:
  void run(const Voice& voice, std::int64_t number, SoundBlock& block);

 private:
  /// A damped sine, as a point that turns about the origin and falls toward it.
  struct Grain {
    int samples_left = 0;
    vec2 point{0.0F};
    vec2 turn{0.0F};
    vec2 turn_change{1.0F, 0.0F};
    float unrisen = 1.0F;
    float rise = 0.0F;
    float hiss = 0.0F;  ///< The share of it that is noise.
    Stereo gains{0.0F};
    uint key = 0;

    void add_to(std::span<Stereo> samples);
  };

  static Grain make_grain(const Voice& voice, Dice dice);

  std::array<Grain, 48> grains_;
};

}  // namespace cantrip::audio
