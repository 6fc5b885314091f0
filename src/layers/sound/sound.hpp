#pragma once

#include "audio/voice.hpp"
#include "schema/field.hpp"

namespace cantrip {

/// The longest that a sound goes on after its layer's duration, in seconds.
inline constexpr double longest_sound_fade = 20.0;

/// One synthesised voice, heard from where the layer is.
struct SoundLayer {
  audio::Timbre source = audio::Timbre::pink;
  float frequency = 440.0F;
  float detune = 0.0F;
  float rate = 30.0F;
  float ring = 0.05F;
  float scatter = 0.0F;

  audio::FilterKind filter = audio::FilterKind::none;
  float cutoff = 1000.0F;
  float q = 1.0F;
  float drive = 0.0F;

  float gain = 0.3F;
  float rise = 0.005F;
  float fade = 0.3F;
  float flutter = 0.0F;
  float flutter_rate = 12.0F;

  float half_distance = 25.0F;
  float width = 0.5F;
  float echo = 0.15F;
};

Fields fields(Tag<SoundLayer>);

}  // namespace cantrip
