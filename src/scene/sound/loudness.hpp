#pragma once

#include "schema/field.hpp"

namespace cantrip {

/// The `global.` parameters of sound.
struct Loudness {
  float volume = 1.0F;
  bool is_muted = false;
};

inline Fields fields(Tag<Loudness> /*tag*/) {
  return {
      field(&Loudness::volume, "volume", "Multiplies all sound")
          .range(0, 4)
          .slider(0, 1)
          .group("Sound"),
      field(&Loudness::is_muted, "muted", "Silences all sound"),
  };
}

}  // namespace cantrip
