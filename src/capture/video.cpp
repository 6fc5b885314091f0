#include "capture/video.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace cantrip {
namespace {

using Words = std::vector<std::string>;

Error encoder_failed(const Path& video) {
  return {ErrorKind::failed,
          Diagnostic{.id = "capture.ffmpeg-failed",
                     .file = video.string(),
                     .cause = "ffmpeg stopped before the video was complete",
                     .remedy = "see its message above, and check the folder and the free space"}};
}

/// Fire is saturated and the stage is dark, so a guessed matrix shifts hues and the encoder's
/// default starves the shadows. The matrix is stated and tagged, and aq-mode 3 favours the darks.
Words mp4_options(uvec2 size) {
  const uvec2 padded = encoded_size(VideoFormat::mp4, size);
  const std::string filters = fmt::format(
      "pad={}:{},fillborders=right={}:bottom={}:mode=smear,"
      "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,format=yuv420p",
      padded.x, padded.y, padded.x - size.x, padded.y - size.y);
  // clang-format off
  return {"-vf", filters,
          "-c:v", "libx264", "-crf", "15", "-aq-mode", "3",
          "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "bt709",
          "-color_range", "tv",
          "-movflags", "+faststart",
          "-f", "mp4"};
  // clang-format on
}

/// One palette for the whole clip, and an ordered dither, which does not crawl between frames.
Words gif_options(double fps) {
  // Players stretch any delay under 2 cs, so a faster clip must lose frames to keep its length.
  constexpr double highest_fps = 50.0;
  const std::string thinning = fps > highest_fps ? fmt::format("fps={},", highest_fps) : "";
  return {"-vf",
          thinning + "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=3",
          "-f", "gif"};
}

/// Writes the sound, and gives what makes it a second input.
Words sound_options(VideoFormat format, const SoundWriter& write_sound, const Path& path) {
  if (format != VideoFormat::mp4 || !write_sound) {
    return {};
  }
  write_sound(path);
  return {"-i", "file:" + path.string(), "-c:a", "aac", "-b:a", "192k"};
}

Words ffmpeg_arguments(const Path& output, VideoFormat format, uvec2 size, double fps,
                       const Words& sound) {
  // clang-format off
  Words words{"-hide_banner", "-loglevel", "error", "-y",
              "-f", "rawvideo", "-pixel_format", "rgba",
              "-video_size", fmt::format("{}x{}", size.x, size.y),
              "-framerate", fmt::format("{}", fps),
              "-i", "pipe:0"};
  // clang-format on
  words.insert(words.end(), sound.begin(), sound.end());
  const Words options = format == VideoFormat::mp4 ? mp4_options(size) : gif_options(fps);
  words.insert(words.end(), options.begin(), options.end());
  // With its protocol named, no part of the path can be read as an option or another protocol.
  words.push_back("file:" + output.string());
  return words;
}

}  // namespace

Path find_ffmpeg(const Path& video, std::string_view otherwise) {
  if (const std::optional<Path> program = find_program("ffmpeg")) {
    return *program;
  }
  throw Error(ErrorKind::missing_prerequisite,
              Diagnostic{.id = "capture.no-ffmpeg",
                         .file = video.string(),
                         .cause = "video needs the ffmpeg program, which is not on the PATH",
                         .remedy = fmt::format("install ffmpeg, or {}", otherwise)});
}

uvec2 encoded_size(VideoFormat format, uvec2 size) {
  return format == VideoFormat::mp4 ? size + size % 2U : size;
}

VideoWriter::VideoWriter(const Path& path, VideoFormat format, uvec2 size, double fps,
                         const SoundWriter& write_sound)
    : program_(find_ffmpeg(path, "write numbered pictures with -o f%04d.png")),
      path_(path),
      file_(path),
      sound_file_(Path(path).replace_extension(".wav")),
      ffmpeg_(program_, ffmpeg_arguments(file_.path(), format, size, fps,
                                         sound_options(format, write_sound, sound_file_.path()))) {}

void VideoWriter::add(const Bitmap& picture) {
  if (!ffmpeg_.write(std::as_bytes(std::span(picture.pixels)))) {
    throw encoder_failed(path_);
  }
}

void VideoWriter::finish() {
  if (!ffmpeg_.wait()) {
    throw encoder_failed(path_);
  }
  file_.commit();
}

}  // namespace cantrip
