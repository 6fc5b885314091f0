#pragma once

#include "audio/voice.hpp"

namespace cantrip::audio {

/// The integral of a frequency, which forgets its past.
///
/// A plain integral would depend on all that came before, so a range could not start in the middle.
/// Once a second this is compared with the phase of a wave that had always had its aimed frequency,
/// and the difference is made up over the next second. A steady pitch is exact, one that moves is
/// bent by half a hertz at most, and after two seconds nothing is left of how it started.
class Phase {
 public:
  /// Adds a block of a wave at `ratio` times the voice's frequency, gliding between two gains.
  void add_wave(Timbre wave, const Voice& from, const Voice& to, double ratio, std::int64_t number,
                const std::array<Stereo, 2>& gains, SoundBlock& block);

 private:
  bool has_begun_ = false;
  double cycles_ = 0.0;
  double bend_ = 0.0;  ///< In hertz.
};

/// The waves and the bell. None has a partial above half the sample rate.
class Oscillator {
 public:
  void run(const Voice& from, const Voice& to, std::int64_t number, SoundBlock& block);

 private:
  std::array<Phase, 7> phases_;
};

}  // namespace cantrip::audio
