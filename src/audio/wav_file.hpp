#pragma once

#include <fstream>
#include <span>

#include "audio/voice.hpp"
#include "core/files.hpp"

namespace cantrip::audio {

/// Writes 16-bit stereo PCM. The file appears only when `finish` succeeds.
class WavWriter {
 public:
  /// Throws bad input if the format cannot hold so many samples.
  WavWriter(const Path& path, std::int64_t sample_count);

  void add(std::span<const Stereo> samples);
  void finish();

 private:
  void require_written() const;

  Path path_;
  PendingFile file_;
  std::ofstream stream_;
  std::string bytes_;
};

}  // namespace cantrip::audio
