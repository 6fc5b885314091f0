#pragma once

#include <functional>

#include "assets/image.hpp"
#include "capture/process.hpp"
#include "core/files.hpp"

namespace cantrip {

/// Throws a missing prerequisite that names the video, and what to do `otherwise`.
Path find_ffmpeg(const Path& video, std::string_view otherwise);

enum class VideoFormat { mp4, gif };

/// The size that pictures have in a video. H.264 halves its colour planes, so an odd side grows by
/// a copy of its last pixel.
uvec2 encoded_size(VideoFormat format, uvec2 size);

/// Writes a .wav, as long as the video, to the path that it is given.
using SoundWriter = std::function<void(const Path&)>;

/// Feeds pictures to the ffmpeg program. The file appears only when `finish` succeeds.
class VideoWriter {
 public:
  /// Throws missing_prerequisite if there is no ffmpeg. An .mp4 has the sound, if any is given.
  VideoWriter(const Path& path, VideoFormat format, uvec2 size, double fps,
              const SoundWriter& write_sound = {});

  void add(const Bitmap& picture);
  void finish();

 private:
  Path program_;
  Path path_;
  PendingFile file_;
  PendingFile sound_file_;  ///< Never committed.
  Process ffmpeg_;
};

}  // namespace cantrip
