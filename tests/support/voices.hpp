#pragma once

#include "scene/scene.hpp"
#include "scene/sound/hearing.hpp"
#include "scene/sound/soundtrack.hpp"

namespace cantrip::test {

/// All that a scene hands to the mixer, in a form that can be compared.
struct Heard {
  std::vector<audio::Voice> voices;
  float volume = 0.0F;

  bool operator==(const Heard&) const = default;
};

/// With whatever has sounded in the 0.15 s before, so that sparse moments miss no short sound.
inline Heard heard_at(Scene& scene, double seconds) {
  Heard heard;
  SoundMemory memory;
  scene.soundtrack().gather(to_ticks(seconds - 0.15), to_ticks(seconds), memory, heard.voices);
  heard.volume = scene.soundtrack().volume();
  return heard;
}

}  // namespace cantrip::test
