#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "audio/voice.hpp"

namespace cantrip::audio {

/// Carries samples from frames, which come unevenly, to a device, which takes them on its own
/// thread. It keeps about as much in hand as a frame lasts, and never makes a step: it fades when
/// it runs dry, and when it drops what has come to lag.
class SoundQueue {
 public:
  SoundQueue();

  /// Adds all that one frame has made.
  void push(std::span<const Stereo> samples);

  /// Always fills `out`.
  void pull(std::span<Stereo> out);

  /// How long a sample that was pushed now would wait.
  double lag_seconds();

 private:
  std::size_t cushion() const;
  void break_off();

  std::mutex mutex_;
  std::vector<Stereo> ring_;
  std::size_t first_ = 0;
  std::size_t count_ = 0;
  std::size_t wait_ = 0;  ///< Samples of silence that come before those.
  double pace_ = 0.0;     ///< Samples in a push, of late.

  float gain_ = 0.0F;
  Stereo residue_{0.0F};  ///< Of the last sample before a break. It dies away.
  Stereo last_{0.0F};
};

}  // namespace cantrip::audio
