// Biquads with the responses of Bristow-Johnson's "Audio EQ Cookbook", which the Web Audio API also
// has. They are computed as in Simper, "Solving the continuous SVF equations using trapezoidal
// integration and equivalent currents" (2013), which stays stable and quiet while it is swept.
#pragma once

#include "audio/voice.hpp"

namespace cantrip::audio {

class Biquad {
 public:
  /// Glides from one setting to another across the block.
  void run(const FilterSetting& from, const FilterSetting& to, SoundBlock& block);

 private:
  Stereo band_state_{0.0F};
  Stereo low_state_{0.0F};
};

}  // namespace cantrip::audio
