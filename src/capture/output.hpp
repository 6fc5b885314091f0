#pragma once

#include <optional>

#include "assets/image.hpp"
#include "capture/contact_sheet.hpp"
#include "capture/frame_times.hpp"
#include "capture/name_pattern.hpp"
#include "capture/video.hpp"

namespace cantrip {

struct OutputRequest {
  Path path;
  uvec2 size{0};  ///< Of each frame.
  bool is_sequence = false;
  double fps = 30.0;
  std::optional<uvec2> sheet;  ///< Columns and rows.
  bool is_shard = false;
  SoundWriter write_sound;  ///< For an .mp4.
};

/// Where frames go, as the path's name says: one picture, numbered pictures, a video or a sheet.
class Output {
 public:
  /// Finds out all that it can before any frame is drawn: a request that does not suit its path is
  /// bad input, and a video needs ffmpeg.
  explicit Output(OutputRequest request);

  /// Whether it takes linear light, and not finished pictures.
  bool is_linear() const { return format_ == Format::exr; }

  void add(TimedFrame frame, const Bitmap& picture);
  void add(TimedFrame frame, const HdrImage& picture);

  /// A video or a sheet appears only now.
  void finish();

 private:
  enum class Format { png, exr, mp4, gif };

  static Format format_of(const Path& path);
  void check_request() const;
  Path name_of(uint number) const;

  OutputRequest request_;
  Format format_;
  std::optional<NamePattern> pattern_;
  std::optional<VideoWriter> video_;
  std::optional<ContactSheet> sheet_;
};

}  // namespace cantrip
